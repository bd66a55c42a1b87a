title: DAG scripts or nodes no longer see the submitter's environment
symptoms:
  - after upgrading HTCondor my DAG nodes with getenv true no longer get my environment variables
  - the job works with condor_submit but under DAGMan environment variables are missing
  - PATH and PYTHONPATH are lost in jobs submitted by condor_submit_dag
  - DAG PRE and POST scripts cannot find their commands since the upgrade
  - DAGMan does not pass my shell variables on to node jobs
cause: Newer DAGMan takes only a short list of variables from your shell, such as `PATH`, `HOME` and `USER`. Its scripts, and nodes that use `getenv`, see only those.
steps:
  - do: See what DAGMan was given.
    run: grep -i -E '^(getenv|environment)' {dag_file}.condor.sub
changes:
  - by: user
    do: Name the variables when you submit.
    apply: condor_submit_dag -include_env {variables} {dag_file}
    basis: suggested
  - by: admin
    do: Add variables for everyone with `DAGMAN_MANAGER_JOB_APPEND_GETENV`.
    basis: upstream
sources:
  - https://github.com/htcondor/htcondor/blob/main/docs/admin-manual/configuration/dagman.rst
