title: qsub cannot write its temporary copy of the script
match:
  - "qsub: could not create/open tmp file"
  - "qsub: error writing copy of script"
  - "qsub: copy of script to tmp failed on close"
  - "qsub: could not create copy of script"
  - "qsub: could not create tmp job file"
  - "qsub: could not create filter o/p"
cause: qsub first copies the script to a temporary directory on the submit host, which is full, missing or not writable.
steps:
  - do: Check the directories.
    run: df -h /tmp /var/tmp $TMPDIR
changes:
  - by: user
    do: Remove your own files there, and unset a `TMPDIR` or `PBS_TMPDIR` left from another job. If others filled it, tell the administrators.
    basis: suggested
sources: https://github.com/openpbs/openpbs/blob/master/src/cmds/qsub.c
examples: 'qsub: could not create/open tmp file /var/tmp/pbsscrptAb12Cd for script'
