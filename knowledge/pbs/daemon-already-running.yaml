title: Another PBS daemon already holds the lock or the port
match:
  - "another mom running"
  - phrase: another server running
    with_any: [pbs_server, PBS_Server, Server@]
  - phrase: "Address already in use"
    with_any: ["pbs_server:", "pbs_mom:", "pbs_sched:", "PBS_Server;", "pbs_mom;", init_network, "pbs_comm:"]
cause: A pbs_server or pbs_mom is already running, perhaps started outside the service manager, or several hosts share one PBS spool directory.
steps:
  - by: admin
    do: Look for the process. If there is none, check whether the spool is on a shared file system.
    run: pgrep -a 'pbs_server|pbs_mom|pbs_sched|pbs_comm'
changes:
  - by: admin
    do: Stop the old daemon (`qterm -t quick` for the server leaves jobs running) before starting the service, and give each node its own spool.
    basis: suggested
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/resmom/mom_main.c
  - https://github.com/openpbs/openpbs/blob/master/src/server/pbsd_main.c
examples: 'pbs_mom: LOG_ERROR::Resource temporarily unavailable (11) in pbs_mom, cannot lock ''/var/spool/torque/mom_priv/mom.lock'' - another mom running'
