title: The PBS job ended early with no explanation
symptoms:
  - my PBS job dies partway with no error message
  - Torque job goes straight from Q to C without running
  - PBS job exits immediately and the output files are empty
  - job disappears from qstat seconds after qsub on PBS
  - PBS kills my job at random after some hours
cause: Usually it reached its walltime or memory limit, failed at once because it starts in your home directory without your modules, could not write because of a quota, or lost a node.
steps:
  - do: Compare use with the request (on Torque leave out `-x`). A negative status comes from PBS, at start-up or at a limit; above 128 is a signal; any other is the script's. Read the end of the `.e` file too.
    run: qstat -xf {job} | grep -iE 'exit_status|resources_used|Resource_List|comment|exec_host'
  - by: admin
    do: See what the server and the node logged.
    run: tracejob -n 3 {job}
changes:
  - by: user
    do: Raise the limit that was reached. For an instant failure, begin the script with `cd "$PBS_O_WORKDIR"` and `set -x`, and load the modules there.
    basis: suggested
sources:
  - https://github.com/openpbs/openpbs/blob/master/doc/man1/pbs_job_attributes.7B
  - https://github.com/openpbs/openpbs/blob/master/doc/man1/pbs_resources.7B
