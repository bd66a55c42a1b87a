title: A DAG node's job failed, so the DAG stopped
weight: ending
match:
  - "Job proc {job} failed with status"
  - phrase: "the following job(s) failed"
    with_any: [DAG, Node Name]
  - "the following Node(s) failed"
  - "DAG_STATUS_NODE_FAILED"
symptoms:
  - my DAG stopped part way and is gone from condor_q, how do I find out what failed and continue
  - DAGMan exited with some nodes failed, how do I rerun only those
  - condor DAG ended early and left a rescue file
  - pegasus workflow failed and the child jobs never ran
  - one failed node stops the rest of my DAGMan workflow
cause: A node exited non-zero, or its job was removed. DAGMan ran all that did not depend on it, wrote a rescue file and exited.
steps:
  - do: Find the failed nodes in dagman.out, then read each one's stderr file and job log for the real fault.
    run: grep -E 'failed with|ULOG_JOB_(HELD|ABORTED)|Hold reason' {dag_file}.dagman.out
changes:
  - by: user
    do: Mend the node and resubmit the same DAG, without `-force`. It resumes from the rescue file.
    apply: condor_submit_dag {dag_file}
    basis: suggested
  - by: user
    do: Retry nodes that fail by chance.
    file: DAG file
    add: RETRY ALL_NODES 3
    basis: reproduced
    tested_on: HTCondor 23.9
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_dagman/dag.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_dagman/dagman_main.cpp
examples:
  - "Node fit3 job proc (412.0.0) failed with status 1."
