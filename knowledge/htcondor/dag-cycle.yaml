title: The DAG's dependencies form a cycle
match:
  - "a cycle exists in the dag"
  - "Cycle in the graph possibly involving"
cause: Some node is, through its `PARENT ... CHILD` lines, its own ancestor, so it can never start.
steps:
  - do: Follow the dependencies of the nodes that stayed unready.
    run: grep -i '^PARENT' {dag_file}
changes:
  - by: user
    do: Remove the edge that closes the loop. To repeat a step, use `RETRY` with a POST script.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_dagman/dagman_main.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_dagman/dag.cpp
examples:
  - "ERROR: a cycle exists in the dag, please check input"
