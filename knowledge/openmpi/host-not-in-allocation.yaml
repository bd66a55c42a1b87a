title: The host list names nodes outside the job's allocation
match:
  - requested hosts are not included in the current allocation
  - requested hosts is not included in the current allocation
  - There are no allocated resources for the application
  - A hostfile was provided that contains at least one node not
  - The specified hostfile contained a node
  - A relative host was specified, but
  - application on a remote node due to an invalid launch_id
  - A relative host was improperly specified
  - The requested number of empty hosts was not available
  - The specified sequence file contained a node
cause: Inside a batch job, `--host` and `--hostfile` can only select from the allocated nodes. A name is missing from them, or is spelt differently (short, fully qualified, or an `-ib` alias).
steps:
  - do: See the names that the scheduler gave.
    run: mpirun --display-allocation -np 1 hostname
changes:
  - by: user
    do: Remove `--host`, `--hostfile` and `--machinefile`; Open MPI reads the allocation itself. To use a subset, copy the names exactly.
    file: job script
    remove: --host {hosts}
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/util/dash_host/help-dash-host.txt
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/util/hostfile/help-hostfile.txt
examples: At least one of the requested hosts is not included in the current allocation.
