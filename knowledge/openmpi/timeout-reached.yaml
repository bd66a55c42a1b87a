title: mpirun's own time limit ended the job
match:
  - The user-provided time limit for job execution has been
  - Conflicting requests for timeout were given
cause: The `--timeout` option or `MPIEXEC_TIMEOUT` set a limit in seconds, apart from the scheduler's. The job was slow or hung.
steps:
  - do: Rerun with `--get-stack-traces` beside `--timeout` to see where each rank stands when time runs out.
changes:
  - by: user
    do: Raise or remove the limit, and set it in one place only.
    apply: unset MPIEXEC_TIMEOUT
    basis: reproduced
    tested_on: Open MPI 5.0
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/orte/tools/orterun/help-orterun.txt
examples: "The user-provided time limit for job execution has been reached:\n\n  Timeout: 600 seconds"
