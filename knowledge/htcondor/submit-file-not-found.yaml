title: condor_submit cannot open the submit file
match:
  - "Failed to open command file"
  - "A DAG file was provided. Please provide a submit file"
cause: The submit description is not at that path, or a DAG file was given instead. In a DAG, node submit files are looked up from the directory where the DAG was submitted, or from the node's `DIR`.
steps:
  - do: Check the path from the directory where you submit.
    run: ls -l {submit_file}
changes:
  - by: user
    do: Correct the path. Submit a DAG with `condor_submit_dag`, adding `-usedagdir` if its paths are relative to the DAG file.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_submit.V6/submit.cpp
examples:
  - "ERROR: Failed to open command file (job.sub) (No such file or directory)"
