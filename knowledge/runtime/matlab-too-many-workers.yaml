title: MATLAB's pool is larger than the cores that it sees
match: has the NumWorkers property set to allow a maximum of
cause: The local profile allows one worker for each core available, and the job has fewer cores on this node than `parpool` asked for.
steps:
  - do: Inside the job, see how many cores you have.
    run: nproc
changes:
  - by: user
    do: Ask for the cores as one task on one node, and size the pool from `SLURM_CPUS_PER_TASK`.
    file: job script
    set: "#SBATCH --cpus-per-task={workers}"
    values: {workers: the size of the pool}
    basis: suggested
sources:
  - https://github.com/UA-ResearchComputing-HPC/hpc-documentation/blob/main/docs/software/popular_software/matlab/index.md
examples: You requested a minimum of 8 workers, but the cluster "local" has the NumWorkers property set to allow a maximum of 1 workers.
