title: PBS could not stage in the job's files
match:
  - "Stage In of files failed"
  - "File stage in failed, see below"
cause: A file in `-W stagein=` does not exist or could not be copied to the node. The job waits in state W and is retried.
steps:
  - do: Check the `local@host:remote` order in the request, and that the source exists.
    run: qstat -f {job} | grep -A3 stagein
changes:
  - by: user
    do: Correct the path and resubmit. On a shared file system, drop `stagein` and copy in the script.
    basis: suggested
sources:
  - https://github.com/openpbs/openpbs/blob/master/src/lib/Liblog/pbs_messages.c
  - https://github.com/openpbs/openpbs/blob/master/doc/man1/qsub.1B
examples: File stage in failed, see below.
