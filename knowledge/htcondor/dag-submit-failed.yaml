title: DAGMan could not submit a node
role: fallback
match:
  - "ERROR: submit attempt failed"
  - "Job submit try {try} failed"
  - "Job submit failed after {count} tries"
  - "Node submit failed after"
  - "Failed to run condor_submit"
  - "ULOG_SUBMIT_FAILURE"
  - "HTCondor event SUBMIT_FAILED"
  - "Job failed due to DAGMAN error"
  - "condor_submit_dag -no_submit failed"
cause: The node's submit file was refused, or the schedd did not answer. The reason stands just above in dagman.out, often after `From submit`.
steps:
  - do: Read those lines, and paste them here.
    run: grep -B12 -m1 'submit attempt failed' {dag_file}.dagman.out
  - do: Try the node's submit file alone.
    run: condor_submit -dry-run /dev/null {submit_file}
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_dagman/dag.cpp
  - https://github.com/pegasus-isi/pegasus/issues/995
examples:
  - "Job submit try 2/6 failed, will try again in >= 2 seconds."
