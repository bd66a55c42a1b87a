title: The job's TMPDIR cannot be used, so Slurm falls back to /tmp
weight: warning
match:
  - Unable to create TMPDIR
  - Setting TMPDIR to /tmp
  - TMPDIR {dir} is not writeable
  - "error: TMPDIR [{dir}] is not a directory"
cause: The job inherited a `TMPDIR` that exists only on the login node or belonged to another job. It goes on with /tmp, which may be small.
steps:
  - do: See what you pass on.
    run: echo $TMPDIR
changes:
  - by: user
    do: Clear it before submitting, and set it inside the script if you need a special place.
    apply: unset TMPDIR
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmstepd/task.c
  - https://github.com/dmtcp/dmtcp/issues/702
examples: "slurmstepd: error: Unable to create TMPDIR [/run/user/2001/tmp]: Permission denied\nslurmstepd: error: Setting TMPDIR to /tmp"
