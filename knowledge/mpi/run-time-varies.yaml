title: The same MPI job is fast in one run and slow in the next
symptoms:
  - identical MPI jobs take very different times from run to run
  - same simulation is sometimes two or three times slower, same input and nodes
  - MPI timings vary wildly depending on which nodes I get
  - some MPI ranks are randomly much slower than the rest
  - erratic, inconsistent MPI benchmark performance between runs
  - same MPI executable and input took twice as long today as yesterday
  - time per step fluctuates a lot in my MPI runs
  - runtime of the same multi-node job ranges widely between submissions
cause: Every rank waits for the slowest. Usually ranks are not bound to cores, another job or a leftover process shares a node, one node is throttled or of an older type, or the file system or network is busy.
steps:
  - do: Compare fast and slow runs. A node that is in all the slow ones is the suspect; report it.
    run: sacct -X -j {jobs} -o JobID,Elapsed,NodeList%60
  - do: During a slow run, look for ranks below 100% CPU and for other people's processes.
    run: ps -eo user,psr,pcpu,comm --sort=-pcpu | head -40
  - by: admin
    do: If the slow runs share a rack or switch, look for a link that counts errors or runs below its speed.
    run: ibqueryerrors; iblinkinfo
changes:
  - by: user
    do: Bind the ranks, with `srun --cpu-bind=cores` or `mpirun --bind-to core`.
    basis: reported
  - by: user
    do: Ask for whole nodes of one type (`--exclusive` and `--constraint` in Slurm), and time the I/O apart from the computation.
    basis: suggested
sources:
  - https://github.com/USEPA/CMAQ/issues/118
  - https://github.com/open-mpi/ompi/blob/main/docs/tuning-apps/benchmarking.rst
