title: A job sent through the REST API or a library has no environment
match:
  - Environment is missing in job
  - batch job cannot run without an environment
symptoms:
  - jobs submitted through slurmrestd fail at once but work with sbatch
  - slurm rest api job has no PATH or environment
cause: sbatch sends your variables with the job. A request made through slurmrestd or libslurm must supply them itself, and the controller refuses a batch job that has none.
changes:
  - by: user
    do: Give the job description an `environment` with at least one variable, such as `PATH=/usr/bin:/bin`. Nothing else is inherited, so load modules inside the script.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/job_mgr.c
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
examples:
  - "slurmctld: error: _copy_job_desc_to_file: batch job cannot run without an environment"
