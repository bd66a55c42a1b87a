title: The node's cores do not all have the same number of threads
weight: warning
match:
  - not multiple of core count
  - not multiple of socket count
cause: Slurm assumes identical cores. Processors with performance and efficiency cores break that, as do CPUs taken offline, so some CPUs go unused.
steps:
  - do: Compare the layout with what slurmd makes of it.
    run: lscpu -e; slurmd -C
changes:
  - by: admin
    do: Use the line that `slurmd -C` prints. To schedule every thread, declare only `CPUs=` and set `SlurmdParameters=config_overrides`, giving up exact core placement.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/common/xcpuinfo.c
examples:
  - "slurmd: error: Thread count (24) not multiple of core count (16)"
