title: slurmdbd did not answer an accounting query
weight: broad
match:
  - Getting response to message type
  - DBD_GET_JOBS_COND failure
  - Problem getting jobs for cluster
gives_way_to: [slurm/dbd-handshake-failed, slurm/authentication-error]
cause: slurmdbd took the request, then failed, restarted or took too long. Usually the query covers too many jobs, the database returned an error, or the client is newer than slurmdbd.
steps:
  - do: If a narrow query works, size is the problem.
    run: sacct -X -S now-1hour
  - by: admin
    do: Read slurmdbd's log at that time.
    run: tail -n 50 /var/log/slurm/slurmdbd.log
changes:
  - by: user
    do: Ask for a shorter period with `-S` and `-E`, and add `-X` to leave out steps.
    basis: suggested
  - by: admin
    do: Mend the logged SQL error, or give slurmdbd more memory if it was killed. Keep slurmdbd at least as new as its clients.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/accounting_storage/slurmdbd/accounting_storage_slurmdbd.c
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/accounting_storage/slurmdbd/dbd_conn.c
examples: "sacct: error: Getting response to message type: DBD_GET_JOBS_COND"
