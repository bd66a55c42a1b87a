title: More ranks were requested than Open MPI has slots
match:
  - There are not enough slots available
  - Either request fewer slots for your application
  - Either request fewer procs for your application
  - term for an allocatable unit where we can
  - not enough slots on the nodes in your allocation
  - There are not enough nodes in your allocation
  - There are not enough resources on the available nodes
  - help-orte-rmaps-base.txt / orte-rmaps-base:alloc-error
  - The requested number of processes exceeds the allocated number of slots
  - "specification asked for more slots on a node than"
symptoms:
  - mpirun will only start half as many processes as I have CPUs
  - Open MPI does not count hyperthreads as slots
  - mpirun refuses more than one rank in my Slurm job with cpus-per-task
  - Open MPI will not start more processes than physical cores
  - mpirun only allows half as many ranks as my laptop has threads
  - MPI tests with four ranks fail on a two core CI runner
  - mpirun sees one slot although the job has many cpus per task
cause: mpirun starts one rank per slot. Slots are the scheduler's task count, the `slots=` of a hostfile, one per bare `--host` name, or else the physical cores (not hardware threads).
steps:
  - do: See how many slots mpirun counts. One slot in a many-core job means that it asked for CPUs per task, not tasks.
    run: mpirun --display-allocation -np 1 hostname
changes:
  - by: user
    when: this is a batch job
    do: Request one task per rank (`mpiprocs=` in a PBS select), or lower `-np`.
    file: job script
    set: "#SBATCH --ntasks={ranks}"
    basis: reproduced
    tested_on: Open MPI 5.0
  - by: user
    when: you name the hosts yourself or use one machine
    do: Give counts (`--host cn01:16,cn02:16`), count hardware threads with `--use-hwthread-cpus`, or for a small test add `--oversubscribe`, which runs slowly.
    apply: mpirun --oversubscribe -np {ranks} {program}
    basis: reproduced
    tested_on: Open MPI 5.0
  - by: user
    when: an application calls mpirun for you
    do: Lower its process count, or allow sharing through the environment. In version 5, set `PRTE_MCA_rmaps_default_mapping_policy=:oversubscribe` instead.
    file: job script
    set: export OMPI_MCA_rmaps_base_oversubscribe=1
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/rmaps/base/help-orte-rmaps-base.txt
  - https://github.com/open-mpi/ompi/issues/10157
examples: "There are not enough slots available in the system to satisfy the 48\nslots that were requested by the application:"
