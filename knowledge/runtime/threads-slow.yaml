title: A threaded program gains nothing from more cores
symptoms:
  - my OpenMP program is slower with more threads on the cluster
  - all OpenMP threads run on a single core and top shows only 100% CPU
  - numpy is much slower on the cluster than on my laptop and the node load is huge
  - job uses far more threads than the cores I requested
  - MKL or OpenBLAS threads overload the shared node
  - OpenMP code is slower with 32 threads than with 8
cause: Either the task was given one CPU and all threads share it, or every process starts a thread for each core of the node and they crowd each other. Threads never span nodes.
steps:
  - do: Run this through the same launcher as the program. The list should hold as many CPUs as you have threads.
    run: grep Cpus_allowed_list /proc/self/status
changes:
  - by: user
    do: Ask for CPUs with `--cpus-per-task`, not `--ntasks`, and match the threads to it. With Open MPI add `--map-by slot:PE=N` or `--bind-to none`.
    file: job script
    set: export OMP_NUM_THREADS=${SLURM_CPUS_PER_TASK:-1}
    basis: suggested
  - by: user
    when: you run many worker processes
    do: Set `OMP_NUM_THREADS`, `OPENBLAS_NUM_THREADS` and `MKL_NUM_THREADS` to 1.
    basis: suggested
sources: https://github.com/hpcugent/vsc_user_docs/blob/0c7d990989f5b8a573cb170fced108fc40c787b2/mkdocs/docs/HPC/troubleshooting.md
