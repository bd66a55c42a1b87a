title: Files from an earlier run of this DAG are in the way
match:
  - "Some file(s) needed by {program} already exist"
  - '.condor.sub" already exists'
  - '.dagman.log" already exists'
cause: This DAG was submitted before from the same directory, and left no rescue file to resume from.
steps:
  - do: Make sure that the earlier run is not still in the queue.
    run: condor_q -dag -nobatch
changes:
  - by: user
    do: Overwrite the old files and start again.
    apply: condor_submit_dag -force {dag_file}
    risk: Rescue files are set aside, and every node runs again.
    undo: Copy the directory first if you need the earlier results.
    basis: reproduced
    tested_on: HTCondor 23.9
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/dagman_utils.cpp
examples:
  - 'ERROR: "fit.dag.condor.sub" already exists.'
