title: DAGMan cannot read or write one of its own files
match:
  - Can't read DAGMan config file
  - Unable to read submit append file
  - phrase: Unable to create submit file
    with_any: [condor.sub, condor_submit_dag]
  - Failed to change to node directory
  - specified, but rescue DAG file {file} does not exist
  - "Unable to write condor_dagman output files"
  - "Unable to write condor_dagman submit file"
  - "Could not read generated DAG submit file"
  - phrase: "Could not read DAG file"
    with_any: [htcondor, from_dag, condor]
cause: The path is wrong, or the DAG's directory is not writable. Relative paths count from where `condor_submit_dag` runs, unless you give `-usedagdir`.
steps:
  - do: From that directory, check the path in the message and the free space.
    run: ls -ld . {path}; df -h .
changes:
  - by: user
    do: Submit from the DAG's own directory, or correct the `CONFIG` line, the `DIR` or the rescue number.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/dagman_utils.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_dagman/dagman_main.cpp
examples: "ERROR: Unable to create submit file run.dag.condor.sub"
