title: The directory you submit from no longer exists
match:
  - Job cannot be submitted without the current working directory specified
  - "sbatch: error: getcwd failed"
  - "srun: error: getcwd failed"
  - "sbatch: fatal: getcwd failed"
  - "srun: fatal: getcwd failed"
symptoms:
  - sbatch fails from a directory that was deleted and recreated
cause: Slurm records the current directory, and yours was deleted, replaced or unmounted. A job sent through the API must name its directory itself.
changes:
  - by: user
    do: Enter the directory again by its full path and resubmit. Through the REST API, set `current_working_directory`.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples: "sbatch: error: getcwd failed: No such file or directory"
