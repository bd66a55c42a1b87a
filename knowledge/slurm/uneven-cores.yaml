title: The node's cores do not all have the same number of threads
weight: warning
match:
  - not multiple of core count
  - not multiple of socket count
symptoms:
  - slurm miscounts cpus on intel performance and efficiency cores
  - slurm uses only some cores of a hybrid desktop processor
cause: Slurm assumes identical cores. Processors with performance and efficiency cores break that, as do CPUs taken offline. Recent releases leave efficiency cores unused by default.
steps:
  - do: Compare the layout with what slurmd makes of it.
    run: lscpu -e; slurmd -C
changes:
  - by: admin
    when: the processor has efficiency cores
    do: Let Slurm use them, and check the node's counts again after the restart.
    file: slurm.conf
    where: keep any other SlurmdParameters
    set: SlurmdParameters=allow_ecores
    apply: systemctl restart slurmctld slurmd
    basis: upstream
  - by: admin
    do: Use the line that `slurmd -C` prints. To schedule every thread, declare only `CPUs=` and set `SlurmdParameters=config_overrides`, giving up exact core placement.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/common/xcpuinfo.c
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
examples:
  - "slurmd: error: Thread count (24) not multiple of core count (16)"
