title: The database holds jobs that never got an end time
match:
  - Runaway jobs are jobs that don't exist in the controller
  - We have more allocated time than is possible
  - We have more time than is possible
symptoms:
  - sacct shows old jobs as RUNNING that are not in squeue
  - sreport shows utilisation above 100 percent
  - finished jobs have no end time in the slurm database
  - ghost jobs keep accumulating usage in slurm accounting
  - cannot delete a slurm user because of jobs that no longer exist
  - sreport says a user consumed more core hours than the cluster has
cause: The jobs' end records were lost while slurmdbd or the controller was down, so they keep accruing usage. Deliberate oversubscription also gives the "more time" line.
steps:
  - by: admin
    do: List them.
    run: sacctmgr show runawayjobs
changes:
  - by: admin
    do: Answer yes when that command offers to fix them. It closes the records and recomputes usage from the earliest one, which can take a while.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/sacctmgr/runaway_job_functions.c
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/accounting_storage/mysql/as_mysql_rollup.c
examples:
  - "slurmdbd: error: We have more allocated time than is possible (921600 > 460800) for cluster hpc(128)"
