title: A threaded program runs on one core under Slurm
symptoms:
  - my multithreaded program uses only one core in a slurm job
  - openmp code is much slower with srun than when run directly
  - hybrid jobs became slow after the slurm upgrade, all threads on the same cpu
  - all my processes are pinned to one core under srun
  - htop shows a single busy cpu although slurm allocated many
  - nproc prints 1 inside the job though I asked for more cpus
  - multiprocessing workers each get a few percent cpu in sbatch
  - top shows 100% cpu however many threads the tool gets under slurm
  - slurm job with -n instead of -c keeps just one thread busy
cause: A task is confined to its `--cpus-per-task`, which is 1 by default. In Slurm 22.05 and 23.02, srun does not inherit that option from sbatch.
steps:
  - do: Inside the job, see which CPUs a task may use.
    run: srun grep Cpus_allowed_list /proc/self/status
changes:
  - by: user
    do: Ask for threads with `--cpus-per-task`, not `--ntasks`, and pass the count on.
    file: job script
    set: |
      export SRUN_CPUS_PER_TASK=$SLURM_CPUS_PER_TASK
      export OMP_NUM_THREADS=$SLURM_CPUS_PER_TASK
    basis: reported
sources: https://github.com/redmod-team/profit/issues/179
