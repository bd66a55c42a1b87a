title: DAGMan's node log is damaged or holds events that it does not expect
match:
  - "BAD EVENT: job"
  - "aborting DAG because of bad event"
  - "failure to read job log"
  - "failures to read job log; quitting"
  - "DAGMan exiting due to error in log file"
  - "Fatal log file monitoring error"
  - "doesn't match ID reported earlier by submit command"
  - "DAG semantics violated"
  - "DAGMan lost track of node"
cause: DAGMan learns everything from its `.nodes.log` file. That file was deleted, edited, cut short by a full disk or shared with another run, or a node queued jobs in a way that it cannot follow.
steps:
  - do: Check the log, the free space, and that only one copy of the DAG is running.
    run: ls -l {dag_file}.nodes.log; df -h .; condor_q -dag -nobatch
changes:
  - by: user
    do: Remove the DAGMan job and resubmit from the rescue file. Give each run its own directory, and each node a single `queue` statement.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_dagman/dag.cpp
  - https://github.com/pycondor/pycondor/issues/126
examples:
  - "BAD EVENT: job (412.0.0) executing, submit count < 1 (0)"
