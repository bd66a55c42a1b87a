title: The job waits in qw and Grid Engine gives no reason
role: fallback
match: "Collecting of scheduler job information is turned off"
symptoms:
  - my SGE job stays in qw for hours
  - Grid Engine jobs are stuck in qw forever
  - qsub job sits in qw although SGE nodes are idle
  - Grid Engine never schedules my job and gives no reason
  - nothing leaves the qw state on our SGE cluster
  - only some of my SGE jobs run while the rest wait
cause: '`schedd_job_info` is off, as it is by default, so `qstat -j` shows no scheduling reasons. Usually the slots are full, the memory (counted for each slot) or `h_rt` fits no queue, the parallel environment cannot supply the slots, a quota applies, or the queues are out of service.'
steps:
  - do: Ask why the job cannot start now. With `-w v` instead, it tells whether the job could ever start.
    run: qalter -w p {job}
  - do: Look for queue instances in state `a`, `u`, `d` or `E`.
    run: qstat -f
  - do: Compare the request with the hosts' sizes and your quotas.
    run: qhost; qquota
changes:
  - by: user
    when: it could never start
    do: Resubmit with fewer slots, less memory a slot or a shorter `h_rt`. `qsub -w e` refuses such jobs at once.
    basis: suggested
sources:
  - https://github.com/daimh/sge/blob/master/doc/man/man5/sched_conf.5
  - https://github.com/daimh/sge/blob/master/doc/man/man1/submit.1
examples: 'scheduling info: (Collecting of scheduler job information is turned off)'
