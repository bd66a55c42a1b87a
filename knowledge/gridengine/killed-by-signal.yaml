title: The Grid Engine job was ended by a signal
weight: ending
match:
  - "job {job} died through signal {signal}"
  - phrase: "Signal = KILL"
    with_any: [Max vmem]
unless: [shepherd of job]
cause: KILL is nearly always the `h_vmem` or `h_rt` limit, a `qdel` or the node's OOM killer. XCPU and USR1 are the soft limits' warnings, and SEGV, BUS and ABRT are crashes of the program.
steps:
  - do: Compare `maxvmem` with `h_vmem` multiplied by the slots, and `ru_wallclock` with `h_rt`.
    run: qacct -j {job}
changes:
  - by: user
    when: one is at its limit
    do: Resubmit with more of it, as in `-l h_vmem=8G` or `-l h_rt=24:00:00`.
    basis: upstream
sources:
  - https://github.com/daimh/sge/blob/master/source/daemons/execd/msg_execd.h
  - https://github.com/daimh/sge/blob/master/doc/man/man5/queue_conf.5
examples: "worker|head1|W|job 4412.1 died through signal KILL (9)"
