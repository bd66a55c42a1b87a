title: The client cannot reach pbs_server
weight: broad
match:
  - "Cannot connect to default server host"
  - "Cannot connect to specified server host"
  - "check pbs_server daemon"
  - "qsub: cannot connect to server"
  - "qstat: cannot connect to server"
  - "qmgr: cannot connect to server"
  - "qdel: cannot connect to server"
  - "pbsnodes: cannot connect to server"
  - "Could not connect to batch server"
  - "pbs_iff: cannot connect to host"
  - "pbs_server is not running"
  - "qnodes: cannot connect to server"
  - "qalter: cannot connect to server"
  - "qrun: cannot connect to server"
  - "qselect: cannot connect to server"
  - "qterm: cannot connect to server"
  - "pbs_server daemon may not be running"
  - "Request not allowed: Server shutting down"
symptoms:
  - qstat cannot connect to the PBS server after a reboot
  - PBS commands work on the head node but not the login node
  - pbsnodes and qsub cannot contact pbs_server on a new install
cause: pbs_server is stopped or still starting (errno 111), the network blocks it (110, 113), or the client names the wrong host. Jobs that already run go on.
steps:
  - do: See which server the client uses, `PBS_SERVER` for OpenPBS or server_name for Torque.
    run: grep PBS_SERVER /etc/pbs.conf; cat /var/spool/torque/server_name
  - by: admin
    do: On that host, look for the daemon. If it is gone, the end of today's file in server_logs says why.
    run: pgrep -a pbs_server
changes:
  - by: admin
    when: the daemon is not running
    do: Start it (the unit is `pbs_server` on Torque, `pbs` on OpenPBS). If it exits at once on a new install, check that the host name maps to a non-loopback address in /etc/hosts.
    apply: systemctl start pbs_server || systemctl start pbs
    basis: suggested
  - by: admin
    when: it runs
    do: Correct the server name on the client, and allow TCP port 15001 from the cluster's hosts.
    basis: suggested
  - by: user
    when: "it fails only inside a job or container"
    do: "The site may allow PBS commands only from login nodes. Run the workflow's driver there."
    basis: suggested
  - by: user
    when: "it fails only now and then"
    do: "The server is busy or restarting. Retry after a pause, and poll `qstat` less often."
    basis: suggested
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/lib/Libcmds/cnt2server.c
  - https://github.com/cBio/cbio-cluster/issues/178
  - https://github.com/openpbs/openpbs/issues/2070
examples: "Connection refused\nqstat: cannot connect to server head1 (errno=111)"
