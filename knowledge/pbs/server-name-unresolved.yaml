title: The PBS server's name is unset or does not resolve
match:
  - "Cannot resolve default server host"
  - "check server_name file"
  - "No default server name"
  - "The PBS server could not be found"
  - "The hostname of the PBS server in {file} is invalid"
  - "pbs_iff: unknown host"
  - "qsub: cannot get full server host name"
  - "qsub: No server specified"
  - phrase: "Unable to get my host name"
    with_any: [pbs_server, pbsd_main, pbs_mom, PBS]
  - "unable to determine full server hostname"
cause: Commands and daemons take the server's name from server_name (Torque) or `PBS_SERVER` in /etc/pbs.conf. It is empty, still a placeholder, or unknown to this host.
steps:
  - do: Look up the configured name. No output means that it does not resolve.
    run: getent hosts {server}
changes:
  - by: admin
    do: Set the real name, and add it to /etc/hosts or DNS. On Torque, write it to /var/spool/torque/server_name and restart trqauthd.
    file: /etc/pbs.conf
    set: PBS_SERVER={server}
    basis: upstream
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/lib/Libcmds/cnt2server.c
  - https://github.com/openpbs/openpbs/blob/master/src/cmds/scripts/pbs_init.d.in
examples: Cannot resolve default server host 'torqueserver' - check server_name file.
