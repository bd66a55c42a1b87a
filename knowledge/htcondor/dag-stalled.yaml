title: A DAG is running but submits no more nodes
symptoms:
  - DAGMan does not submit the remaining nodes
  - the condor DAG is stuck and makes no progress
  - DAGMan only runs a few nodes at a time
  - condor_dagman keeps running but has no jobs in the queue
  - my DAG hangs although its node jobs have completed
  - pegasus workflow sits at the same percentage for hours
  - DAGMan keeps only a thousand idle jobs queued of many independent nodes
cause: DAGMan waits for held or idle node jobs, or is throttled by `-maxjobs`, `-maxidle`, a `MAXJOBS` category or a halt. A held node does not count as failed, so the DAG can wait for ever.
steps:
  - do: Look for held or idle nodes.
    run: condor_q -dag -nobatch
  - do: Read the last status table, and any note on deferrals or a halt.
    run: tail -n 40 {dag_file}.dagman.out
changes:
  - by: user
    do: Mend and release the held nodes, or remove them so that the DAG retries or fails. Raise the throttle if the log names one.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_dagman/dag.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/param_info.in
