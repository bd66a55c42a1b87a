title: The LSF job array is too large or badly written
match:
  - "Job array index too large"
  - "Job array index error"
  - "Bad job name. Job not submitted"
cause: Arrays are written `-J "name[1-100]"`, start at 1, and are limited by `MAX_JOB_ARRAY_SIZE` (1,000 by default).
steps:
  - do: See the limit.
    run: bparams -l | grep -i array
changes:
  - by: user
    do: Split the array, adding an offset to `$LSB_JOBINDEX` in the script.
    basis: suggested
  - by: admin
    do: Raise the limit.
    file: lsb.params
    set: MAX_JOB_ARRAY_SIZE = 10000
    apply: badmin reconfig
    basis: upstream
sources:
  - https://github.com/georgemarselis/openlava-macosx/blob/master/docs/man/man5/lsb.params.5
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/err.c
examples: Job array index too large. Job not submitted.
