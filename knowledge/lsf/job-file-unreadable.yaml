title: The execution host cannot open the job's file in .lsbatch
weight: broad
match:
  - Cannot open your job file
  - phrase: Unable to access job file
    with_any: [PENDING, bjobs, LSF]
cause: LSF keeps each job's script and output in ~/.lsbatch, or in `JOB_SPOOL_DIR`. That was over quota, not mounted on the host, or cleaned while the job ran.
steps:
  - do: Check the directory and your quota.
    run: ls -ld ~/.lsbatch; quota -s
changes:
  - by: user
    do: Free space in your home directory and resubmit. If only some hosts fail, send their names to the administrators.
    basis: suggested
sources:
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/daemons/sbatchd/job.c
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/reason.c
examples: "Cannot open your job file: /home/alice/.lsbatch/1700000000.4412"
