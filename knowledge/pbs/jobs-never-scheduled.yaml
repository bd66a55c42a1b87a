title: No scheduler is starting PBS jobs
match: "Could not contact Scheduler"
symptoms:
  - Torque jobs stay in Q state although nodes are free
  - PBS jobs only start with qrun
  - every job stays queued on our freshly installed Torque server
  - nobody's PBS jobs have started since the server was restarted
  - OpenPBS cluster is completely idle with a full queue
  - installed OpenPBS on one vm and jobs stay Q with no comment
cause: pbs_server only queues jobs; pbs_sched, Maui or Moab starts them. The scheduler is not running, or the server's `scheduling` attribute is off.
steps:
  - do: Look for `scheduling = True`. If a queued job has a `comment` in `qstat -f`, the scheduler works and that is the reason.
    run: qstat -Bf | grep -i schedul
  - by: admin
    do: See whether a scheduler runs on the server host.
    run: pgrep -a 'pbs_sched|maui|moab'
changes:
  - by: admin
    do: Start exactly one scheduler, and turn scheduling on.
    apply: qmgr -c "set server scheduling = True"
    basis: upstream
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/doc/man7/pbs_server_attributes.7.in
  - https://github.com/openpbs/openpbs/blob/master/src/lib/Liblog/pbs_messages.c
examples: PBS_Server;Svr;PBS_Server;LOG_ERROR::Connection refused (111) in contact_sched, Could not contact Scheduler - port 15004
