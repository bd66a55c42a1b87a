title: mpirun was started inside an srun step
symptoms:
  - mpirun hangs in an interactive srun session but works with sbatch
  - mpirun inside srun --pty bash does nothing, salloc works
  - mpirun hangs in interactive jobs since the Slurm upgrade
  - srun mpirun launches too many copies of my program
  - script started with srun calls mpiexec and gets stuck
  - from an interactive shell started by srun --pty, mpirun never comes back
cause: Under Slurm, mpirun calls srun to reach the other nodes. Inside `srun --pty bash`, or as `srun mpirun`, the outer step already holds the CPUs, so it waits for ever or runs once for every task.
steps:
  - do: A small number here, where you call mpirun, means that you are inside a step.
    run: echo $SLURM_STEP_ID
changes:
  - by: user
    do: Use one launcher. Get the nodes with `salloc` or `sbatch`, then run either `mpirun ./program` or `srun ./program`.
    basis: reported
  - by: user
    when: you must stay in the srun shell
    file: job script
    set: export SLURM_OVERLAP=1
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/issues/11946
  - https://github.com/open-mpi/ompi/issues/8378
