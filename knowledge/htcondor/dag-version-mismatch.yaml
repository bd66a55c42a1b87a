title: The DAG's submit file was written by another HTCondor version
match:
  - "is older than oldest permissible version"
  - "is newer than condor_dagman version"
  - "can't find condor_dagman in PATH"
  - "Failed to locate condor_dagman executable in PATH"
cause: The `.condor.sub` file must come from a `condor_submit_dag` that fits the installed `condor_dagman`. It is left from before an upgrade, or your `PATH` has another HTCondor, or only the Python bindings.
steps:
  - do: See which copies you get.
    run: type -a condor_submit_dag condor_dagman; condor_version
changes:
  - by: user
    do: Put the system's tools first in `PATH`, and write the file again.
    apply: condor_submit_dag -update_submit {dag_file}
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_dagman/dagman_main.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/dagman_utils.cpp
examples:
  - "ERROR: can't find condor_dagman in PATH, aborting."
