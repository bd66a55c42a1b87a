title: Jobs wait some seconds even on an idle Grid Engine cluster
symptoms:
  - every SGE job waits about fifteen seconds before starting
  - short Grid Engine jobs have poor throughput, slots idle between them
  - qrsh takes many seconds to start on an empty cluster
cause: The scheduler runs once every `schedule_interval`, unless told to run at each submission or job end.
steps:
  - do: See the timers.
    run: qconf -ssconf | grep -E 'schedule_interval|flush_'
changes:
  - by: admin
    do: Set `flush_submit_sec` and `flush_finish_sec` to a few seconds. On a busy cluster this loads the master.
    apply: qconf -msconf
    basis: upstream
sources: https://github.com/daimh/sge/blob/master/doc/man/man5/sched_conf.5
