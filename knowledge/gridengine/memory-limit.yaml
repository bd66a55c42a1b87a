title: Grid Engine killed the job at its memory limit
match:
  - "execd enforced h_vmem limit"
  - "execd enforced h_rss limit"
  - "exceeds job hard limit \"h_vmem\""
  - "exceeds job soft limit \"s_vmem\""
  - "exceeds job master hard limit \"h_vmem\""
symptoms:
  - my SGE job is killed and qacct shows maxvmem at the limit
  - Grid Engine kills my job for exceeding h_vmem
  - java will not start under SGE unless h_vmem is huge
  - SGE job dies with status 137 on bigger inputs
  - SGE kills the job though real memory use is below the request
cause: '`h_vmem` limits address space for each slot. Java, CUDA and threaded programs reserve far more than they use. `h_rss`, where a site enforces it, limits resident memory and must be raised by that name.'
steps:
  - do: Compare `maxvmem` with `h_vmem` multiplied by the slots.
    run: qacct -j {job}
changes:
  - by: user
    do: Request more. For Java, keep `-Xmx` a few GB below the total.
    file: job script
    set: "#$ -l h_vmem={size}"
    values: {size: the need divided by the slots plus a margin such as 8G}
    basis: upstream
sources:
  - https://github.com/daimh/sge/blob/master/source/daemons/execd/msg_execd.h
  - https://github.com/daimh/sge/blob/master/doc/man/man5/queue_conf.5
examples: job 4412.1 exceeds job hard limit "h_vmem" of queue "all.q@cn04" (4402345984.00000 > limit:4294967296.00000) - sending SIGKILL
