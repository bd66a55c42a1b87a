title: The job exceeded the site's virtual memory limit
match:
  - phrase: exceeded virtual memory limit
    with_any: [slurmstepd, slurmd, srun, StepId]
  - "exceeded virtual memory limit ({used} > {limit}), being killed"
symptoms:
  - java or cuda cannot allocate memory in slurm although little is used
  - ulimit -v is set inside slurm jobs and breaks my program
cause: With `VSizeFactor`, address space is capped at a percentage of the memory request. Java, CUDA and threaded programs map far more than they use.
steps:
  - do: See the percentage; 0 means no cap.
    run: scontrol show config | grep VSizeFactor
changes:
  - by: user
    do: Raise `--mem`, or shrink the address space with a lower `-Xmx` or `MALLOC_ARENA_MAX=2`.
    basis: suggested
  - by: admin
    when: cgroups already enforce real memory
    file: slurm.conf
    set: VSizeFactor=0
    apply: scontrol reconfigure
    basis: reproduced
    tested_on: Slurm 24.11
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
examples: "slurmstepd: error: StepId=61.0 exceeded virtual memory limit (9126805504 > 4724464025), being killed"
