title: Grid Engine killed the job at its run time limit
match:
  - "exceeded hard wallclock time"
  - "exceeded soft wallclock time"
  - "execd enforced h_rt limit"
symptoms:
  - SGE kills my job after exactly the same number of hours
  - qlogin session is terminated when h_rt runs out
  - Grid Engine kills my job after the same number of hours each time
cause: The job ran past `h_rt` (killed) or `s_rt` (sent SIGUSR1), from its own request or the queue. The job's output just stops.
steps:
  - do: Compare `ru_wallclock` with the limit.
    run: qacct -j {job}
changes:
  - by: user
    do: Request more time. A bare number means seconds.
    file: job script
    set: "#$ -l h_rt={time}"
    values: {time: the expected run time plus a margin as HH:MM:SS}
    basis: reproduced
    tested_on: Grid Engine 8.1
sources:
  - https://github.com/daimh/sge/blob/master/source/daemons/execd/msg_execd.h
  - https://github.com/daimh/sge/blob/master/doc/man/man5/queue_conf.5
examples: 03/04/2024 12:00:02|  main|cn04|W|job 4412.1 exceeded hard wallclock time - initiate terminate method
