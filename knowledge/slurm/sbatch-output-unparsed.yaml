title: The tool could not read a job id from sbatch's output
match:
  - Could not make sense of sbatch output
  - Invalid SLURM submit response
  - Could not parse job id from submission command output
  - "No valid SLURM job ID found in"
  - "Multiple possible SLURM job IDs found in"
symptoms:
  - workflow tool says submission failed although the slurm job was queued
  - site banner in sbatch output breaks job id parsing
cause: A site wrapper or filter changed what sbatch prints, or the submission failed without an error status. The job may be running all the same.
steps:
  - do: See exactly what is printed, and cancel any orphaned jobs that `squeue` shows.
    run: type sbatch; sbatch --parsable --wrap=true
changes:
  - by: user
    do: Mend whatever the extra text complains of, or put the real sbatch ahead of the wrapper in the tool's settings if the site allows it.
    basis: suggested
sources:
  - https://github.com/facebookincubator/submitit/blob/main/submitit/slurm/slurm.py
  - https://github.com/dask/dask-jobqueue/blob/main/dask_jobqueue/core.py
  - https://github.com/snakemake/snakemake-executor-plugin-slurm/blob/main/snakemake_executor_plugin_slurm/validation.py
examples: "submitit.core.utils.FailedSubmissionError: Could not make sense of sbatch output \"\""
