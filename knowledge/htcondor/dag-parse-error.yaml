title: DAGMan cannot parse the DAG file
match:
  - "DAGMan failed to parse DAG file"
  - "expected JOB, DATA, SUBDAG, FINAL"
  - ".dag (line {line}): Unknown Job"
  - ".dag (line {line}): Unknown Node"
  - "Unknown parent node {node} specified"
  - "Unknown child node {node} specified"
  - "Expected CHILD token"
  - phrase: "already exists in DAG"
    with_any: [condor, dagman, "ERROR: Node", "ERROR: Splice", node name]
  - "no submit file or submit description specified"
  - phrase: "value must be quoted"
    with_any: [VARS, dag]
  - "Failed to parse {file}.dag"
  - "Failed to parse dag file"
  - "The use of the JOB keyword for nested DAGs is prohibited"
cause: A line has an unknown keyword, names a node that no `JOB` line defines, repeats a node's name, or has a `VARS` value without double quotes. After the DAG was edited, an old rescue file can name nodes that are gone.
steps:
  - do: Find the file and line.
    run: grep -i -B2 -A2 -E 'line [0-9]+|failed to parse' {dag_file}.dagman.out
changes:
  - by: user
    do: Correct the line and resubmit. Move stale rescue files away if the nodes have changed.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_dagman/parse.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_dagman/dagman_main.cpp
examples:
  - "ERROR: fit.dag (line 7): Unknown Job merge"
