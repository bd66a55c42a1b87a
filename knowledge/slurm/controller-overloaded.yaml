title: slurmctld is overloaded or stalling
weight: warning
match:
  - server_thread_count over limit
  - Note very large processing time from
  - A node ping cycle took more than
  - agent retry_list size is
symptoms:
  - slurmctld uses all its cpu and memory with a huge queue
  - slurmctld server thread count in sdiag sits at its maximum
  - slurm scheduling stalls when users hammer the controller with rpcs
cause: Requests arrive faster than the controller can serve them, or one operation holds its locks for seconds. Polling loops, floods of short jobs, a slow state directory and slow LDAP are the usual reasons.
steps:
  - do: Find the busiest request types and users. A slow `dump_all_job_state` in the log points to storage instead.
    run: sdiag
changes:
  - by: admin
    do: Let the scheduler yield while requests queue up. From 23.02, also add `rl_enable` to `SlurmctldParameters`.
    file: slurm.conf
    where: the existing SchedulerParameters list
    set: SchedulerParameters={existing},max_rpc_cnt=150,defer
    values:
      existing: the options already there
    apply: scontrol reconfigure
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/slurm-24-05-1-1/src/slurmctld/controller.c
  - https://github.com/SchedMD/slurm/blob/master/src/common/timers.c
examples:
  - server_thread_count over limit (256), waiting
