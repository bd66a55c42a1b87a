title: Grid Engine is not recording why jobs wait
role: fallback
match: "Collecting of scheduler job information is turned off"
symptoms:
  - my SGE job stays in qw for hours
  - Grid Engine jobs are stuck in qw forever
cause: '`schedd_job_info` is off, as it is by default, so `qstat -j` shows no scheduling reasons. The line itself is not a fault.'
steps:
  - do: Ask why the job cannot start now. With `-w v` instead, it tells whether the job could ever start.
    run: qalter -w p {job}
  - do: Look for queue instances in state `a`, `u`, `d` or `E`.
    run: qstat -f
sources:
  - https://github.com/daimh/sge/blob/master/doc/man/man5/sched_conf.5
  - https://github.com/daimh/sge/blob/master/doc/man/man1/submit.1
examples: 'scheduling info: (Collecting of scheduler job information is turned off)'
