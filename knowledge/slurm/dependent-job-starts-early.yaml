title: A dependent job starts too soon
symptoms:
  - slurm dependent job starts before the previous one has finished
  - afterok job runs even though the first job failed
  - sbatch ignores my dependency and runs both jobs together
  - next step of my slurm chain begins while its input is unfinished
  - slurm job dependency does not wait for child jobs
  - with several --dependency flags sbatch honours only the last one
  - merge job began before the slurm array it depends on had finished
cause: "`after` waits only for the start, and `afterok` trusts the script's exit status, which is that of its last command. A job that only submits others ends at once. `--dependency` after the script's name is passed to the script. Of several `--dependency` options only the last counts, so list all the jobs in one, as in `afterok:11:12`. Older releases silently ignore a dependency on a job that ended more than `MinJobAge` (5 minutes) before the submission, even a failed one, so check its state with `sacct` first."
changes:
  - by: user
    do: Put the option first, depend on the job that does the work, and use `set -eo pipefail` in its script.
    apply: sbatch --dependency=afterok:{job} {script}
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man1/sbatch.1
