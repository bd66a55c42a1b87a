title: DAGMan turned a warning into a fatal error
weight: broad
match:
  - "Warning is fatal error because of DAGMAN_USE_STRICT setting"
  - "default node log file {path} is in /tmp"
cause: "`DAGMAN_USE_STRICT` makes DAGMan stop on serious warnings. The line above names the one that it met, often a DAG run from /tmp."
steps:
  - do: Read that warning.
    run: grep -B3 'fatal error because' {dag_file}.dagman.out
changes:
  - by: user
    do: Mend what it warns of, for example by running the DAG from a permanent directory.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_dagman/dagman_main.cpp
  - https://github.com/htcondor/htcondor/blob/main/docs/admin-manual/configuration/dagman.rst
examples:
  - "ERROR: Warning is fatal error because of DAGMAN_USE_STRICT setting"
