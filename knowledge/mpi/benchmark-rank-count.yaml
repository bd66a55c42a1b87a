title: An MPI benchmark did not get the number of ranks that it needs
weight: broad
match:
  - "Benchmark {name} invalid for {count} processes"
  - "Benchmark {name} is invalid for {count} processes"
  - This test requires exactly two processes
  - This test requires at least two processes
  - "Need at least {count} processes for these tests"
cause: Either the launch asks for the wrong number, or the ranks never found each other and each runs alone. The second happens when srun has the wrong `--mpi` type or mpirun belongs to another MPI, and then the message appears once for every rank.
steps:
  - do: The launcher and the library must come from the same MPI, and srun must list the plugin that it speaks.
    run: which mpirun; ldd {program} | grep -i mpi; srun --mpi=list
changes:
  - by: user
    when: the message is printed once
    do: Start 2 ranks for a point-to-point test, or P times Q from HPL.dat for HPL.
    basis: upstream
  - by: user
    when: it is repeated
    do: Use the benchmark's own mpirun, or name the interface for srun.
    file: job script
    set: export SLURM_MPI_TYPE={plugin}
    values: {plugin: "pmix for Open MPI, pmi2 for MPICH and Intel MPI"}
    basis: suggested
sources:
  - https://github.com/intel/mpi-benchmarks/blob/main/src_c/IMB_init.c
  - https://github.com/icl-utk-edu/hpl/blob/main/testing/ptest/HPL_pdinfo.c
  - https://github.com/forresti/osu-micro-benchmarks/blob/master/mpi/one-sided/osu_acc_latency.c
examples:
  - "This test requires exactly two processes\nThis test requires exactly two processes"
  - "HPL ERROR from process # 0, on line 419 of function HPL_pdinfo:\n>>> Need at least 16 processes for these tests <<<"
