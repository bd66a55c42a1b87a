title: Python starts more workers than the job has CPUs
weight: warning
match:
  - "Our suggested max number of worker in current system is"
  - "nthreads cannot be larger than environment variable \"NUMEXPR_MAX_THREADS\""
symptoms:
  - python multiprocessing is no faster with more cores on the cluster
  - multiprocessing only uses one node of my job
  - os.cpu_count returns all cores of the node instead of my allocation
  - joblib with n_jobs=-1 oversubscribes the node
  - python script uses just one core although I requested many
cause: "`os.cpu_count()` counts the whole node, not your allocation. And `multiprocessing` never reaches beyond one node."
changes:
  - by: user
    do: Size pools with `len(os.sched_getaffinity(0))`, and request one task with that many CPUs.
    file: job script
    set: "#SBATCH --cpus-per-task={workers}"
    values: {workers: the number of worker processes}
    basis: suggested
sources: https://github.com/pydata/numexpr/blob/master/numexpr/module.cpp
examples: "UserWarning: This DataLoader will create 16 worker processes in total. Our suggested max number of worker in current system is 2"
