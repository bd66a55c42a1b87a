title: The pre-execution command failed
match: "pre-exec command exited with non-zero status"
symptoms:
  - LSF job flips between RUN and PEND over and over
  - LSF job flips from RUN back to PEND again and again
cause: The job's `-E` command or the queue's `PRE_EXEC`, often a node health check, failed, so the job went back to pending.
steps:
  - do: See which hosts were tried. One host every time points to that host.
    run: bhist -l {job}
changes:
  - by: user
    do: If the `-E` command is yours, make it exit 0. Otherwise send the administrators the job id and hosts.
    basis: upstream
sources:
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/reason.c
  - https://github.com/georgemarselis/openlava-macosx/blob/master/docs/man/man5/lsb.queues.5
examples: The queue's pre-exec command exited with non-zero status;
