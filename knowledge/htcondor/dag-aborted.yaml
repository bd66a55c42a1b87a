title: DAGMan stopped and wrote a rescue file
role: consequence
match:
  - phrase: "Aborting DAG"
    with_any: [Rescue, condor, htcondor, dagman]
  - "Writing Rescue DAG to"
  - "(condor_DAGMAN) pid {pid} EXITING WITH STATUS 1"
  - "(condor_DAGMAN) pid {pid} EXITING WITH STATUS 2"
  - "Aborting DAG because we got the ABORT exit value"
cause: The DAG ended unfinished because a node failed, an `ABORT-DAG-ON` rule fired, or the DAGMan job was removed. The reason is earlier in dagman.out.
steps:
  - do: Find the first failure. Once it is mended, submitting the same DAG again resumes it.
    run: grep -n -m10 -E 'ERROR|failed|SIGUSR1' {dag_file}.dagman.out
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_dagman/dagman_main.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_dagman/dag.cpp
examples:
  - "Writing Rescue DAG to fit.dag.rescue001..."
