title: A DAG node's PRE or POST script failed
weight: broad
match:
  - "PRE Script of Node {node} failed"
  - "PRE Script of Job {node} failed"
  - "POST Script of Node {node} failed"
  - "PRE Script failed with status"
  - "POST Script failed with status"
  - "POST Script died on signal"
  - "script of Job {node} failed"
cause: The script, which runs on the access point, exited non-zero or could not start. A POST script decides the node's result, so it often just passes on the job's own failure.
steps:
  - do: See whether the node's job failed first. If not, run the script by hand from the node's directory.
    run: grep -F '{node}' {dag_file}.dagman.out
changes:
  - by: user
    do: Make the script executable, give it a `#!` line and have it exit 0 on success, then resubmit the DAG.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_dagman/dag.cpp
examples:
  - "PRE Script of Node fit3 failed with status 2"
