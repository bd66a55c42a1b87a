title: The bsub dependency is malformed or names no job
match:
  - "No matching job found. Job not submitted"
  - "Dependency condition syntax error"
  - "Dependent arrays do not have the same size"
  - "Job array does not exist. Job not submitted"
cause: The `-w` expression names a job that was never submitted or finished so long ago that LSF forgot it (`CLEAN_PERIOD`, an hour by default), or it is badly quoted. Counting conditions such as `numended` need the bare id of a job array, without an index range.
steps:
  - do: Check that the earlier job is still known.
    run: bjobs -a {job}
changes:
  - by: user
    do: Quote the expression, as in `-w "done(1234)"`, and leave out jobs that have finished.
    basis: upstream
sources:
  - https://github.com/georgemarselis/openlava-macosx/blob/master/docs/man/man1/bsub.1
  - https://github.com/marbl/canu/issues/321
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/daemons/mbatchd/dep.c
examples: 'align01: No matching job found. Job not submitted.'
