title: LSF refuses the job's user priority
match:
  - phrase: Bad user priority
    with_any: [bsub, bmod, Job not submitted]
  - Job priority control undefined
cause: '`-sp` must lie between 1 and `MAX_USER_PRIORITY`, and works only where lsb.params sets that.'
steps:
  - do: Look for the maximum.
    run: bparams -l | grep -i priority
changes:
  - by: user
    do: Lower the value, or drop `-sp`.
    basis: suggested
sources: https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/err.c
examples: "Bad user priority. Job not submitted."
