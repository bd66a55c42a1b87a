title: A PBS daemon did not start
role: fallback
match:
  - "pbs_server startup failed, exit"
  - "pbs_mom startup failed, exit"
  - "pbs_sched startup failed, exit"
  - "pbs_comm startup failed, exit"
  - "pbs_server failed to start, will retry"
  - "pbsd_init failed"
symptoms:
  - pbs service fails to start after installation or a reboot
cause: The start script only reports the exit. The usual reasons are a host name that maps to a loopback address, a data service that does not start, a daemon that still runs, or a bad nodes file.
steps:
  - by: admin
    do: Paste the end of today's log of that daemon.
    run: tail -n 20 /var/spool/*/*_logs/$(date +%Y%m%d)
sources:
  - https://github.com/openpbs/openpbs/blob/master/src/cmds/scripts/pbs_init.d.in
  - https://github.com/adaptivecomputing/torque/issues/337
examples: "pbs_server startup failed, exit 255 aborting."
