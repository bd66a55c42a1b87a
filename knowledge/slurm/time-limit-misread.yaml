title: The job got a different time limit from the one intended
symptoms:
  - asked slurm for hours but the time limit is minutes
  - squeue shows a shorter time limit than I requested
  - sbatch job is killed after one hour though the partition allows days
  - cannot extend the time limit of my running slurm job
  - slurm applies a default walltime that I never asked for
  - set --time to 24:00 and slurm stopped the job after 24 minutes
  - slurm jobs get cut off early although the partition max is days
cause: "`--time=24` means 24 minutes, and so does `24:00`. Without `--time`, the partition's `DefaultTime` applies, not its maximum. Only administrators can raise a job's limit."
steps:
  - do: See the limit granted, and the partitions' defaults and maxima.
    run: sacct -X -j {job} -o timelimit,elapsed; sinfo -o '%P %L %l'
changes:
  - by: user
    do: Write it as `hours:minutes:seconds` or `days-hours`, above the script's first command.
    file: job script
    set: "#SBATCH --time={limit}"
    values: {limit: "such as 24:00:00 or 2-0"}
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man1/sbatch.1
