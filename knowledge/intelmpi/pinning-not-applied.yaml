title: Intel MPI could not pin the ranks as asked
weight: warning
match:
  - Pinning environment could not be initialized correctly
  - Not all cpus are available, switch to I_MPI_PIN_ORDER=compact
  - Not enough cpus for the specified I_MPI_PIN_ORDER
  - can not define numa node num
  - Can not detect NUMA nodes for all cores
  - can not detect machine topolgy
  - "IPL WARN> can not initialize numa nodes"
  - "IPL WARN> can not initialize pin mask"
  - "Unable to get ipl2 pinning info"
cause: The job holds only part of the node, or srun started the ranks, so Intel MPI's own pinning is off or simplified. The job runs, but ranks may share cores.
steps:
  - do: Print each rank's cores. If they do not overlap, nothing needs doing.
    run: srun grep Cpus_allowed_list /proc/self/status
changes:
  - by: user
    do: Let the scheduler bind (`srun --cpu-bind=cores`), or ask for whole nodes when you use `I_MPI_PIN_` settings with mpirun.
    basis: suggested
sources:
  - https://github.com/hpcleuven/VscDocumentation/blob/master/source/leuven/slurm_specifics.rst
  - https://github.com/oneapi-src/oneCCL/blob/master/deps/mpi/bin/hydra_pmi_proxy
examples: "IPL WARN> Not all cpus are available, switch to I_MPI_PIN_ORDER=compact. (Total: 128 Available: 16)"
