title: Several queue statements in one submit file are deprecated
weight: warning
match:
  - "Use of multiple queue statements in a single submit file is deprecated"
cause: The jobs were submitted, but later versions accept only one `queue` statement in a file.
steps:
  - do: See which values change between the statements.
    run: grep -n -i -B3 '^queue' {submit_file}
changes:
  - by: user
    do: Put those values in a file, one job a line, and use a single `queue name,args from jobs.txt`.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_submit.V6/submit.cpp
examples:
  - "Warning: Use of multiple queue statements in a single submit file is deprecated."
