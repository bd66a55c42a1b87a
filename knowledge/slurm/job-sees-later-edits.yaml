title: A queued job ran different code from what you expected
symptoms:
  - edited my sbatch script but the queued job ran the old version
  - all my queued slurm jobs used the last parameters I saved
  - changing code while slurm jobs were pending altered their results
  - slurm ignores changes made to the script after submission
  - pending sbatch jobs picked up my modified config file
  - changed my python file after submitting and queued slurm jobs used the new one
cause: sbatch copies the batch script at submission. Every other file, including the program and its configuration, is read only when the job runs.
steps:
  - do: See the copy that Slurm holds.
    run: scontrol write batch_script {job} -
changes:
  - by: user
    do: Resubmit after changing the batch script. Pass parameters as arguments, or give each job its own copy of the code and settings.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man1/sbatch.1
