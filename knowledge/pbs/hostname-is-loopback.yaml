title: The host's name has no usable address
match:
  - "Could not find any usable IP address for host"
  - phrase: "Invalid local hostname:"
    with_any: [PBS]
  - "This value must resolve to a valid IP address"
  - phrase: "Unable to get my host name"
    with_any: [pbsd_main, pbs_server, pbs_sched, Server@]
  - "Unable to get my full hostname for"
  - "qsub: cannot get full local host name"
symptoms:
  - on a new OpenPBS install only pbs_sched runs while pbs_server, pbs_mom and pbs_comm do not start
  - PBS daemons exit right after the init script says they started
  - OpenPBS server will not stay up on a host named localhost
cause: OpenPBS ignores loopback addresses. Its daemons exit when the host is named `localhost`, or its name maps to 127.0.1.1 (the Debian and Ubuntu default) or to nothing.
steps:
  - do: Look up the host's own name. A 127.x address or no output confirms it.
    run: getent ahostsv4 $(hostname)
changes:
  - by: admin
    do: Map the name to the real address and take it off the loopback lines. Use the same name for `PBS_SERVER` in /etc/pbs.conf and `$clienthost` in mom_priv/config.
    file: /etc/hosts
    add: "{address} {name}"
    apply: systemctl restart pbs
    basis: upstream
sources:
  - https://github.com/openpbs/openpbs/blob/master/src/lib/Libtpp/tpp_platform.c
  - https://github.com/openpbs/openpbs/issues/2570
examples: 04/02/2024 09:10:11;0001;Server@head1;Svr;Server@head1;Could not find any usable IP address for host head1
