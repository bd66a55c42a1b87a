title: Another DAGMan holds this DAG's lock file
match:
  - "another instance of DAGMan is currently running on this DAG"
  - "is alive; this DAGMan should abort"
cause: The DAG's `.lock` file names a live process, so this second DAGMan stopped instead of submitting every node twice.
steps:
  - do: Look for the first one, on every access point that you use.
    run: condor_q -global -dag -nobatch
changes:
  - by: user
    do: Wait for it or remove it. Only if none is running, delete the lock file and resubmit.
    basis: upstream
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_dagman/dagman_main.cpp
examples:
  - "Aborting because it looks like another instance of DAGMan is currently running on this DAG; if that is not the case, delete the lock file (fit.dag.lock) and re-submit the DAG."
