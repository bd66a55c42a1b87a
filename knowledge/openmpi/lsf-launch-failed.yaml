title: Open MPI cannot read the job's hosts from LSF
match:
  - LSF failed when queried for a list of available nodes
  - The affinity file provided in LSB_AFFINITY_HOSTFILE
  - The specified LSF affinity file contained a node
cause: Open MPI takes its hosts and bindings from LSF. Either LSF is not answering, or mpirun runs where the job's `LSB_*` variables or files are absent.
steps:
  - do: Inside the job, test LSF's launcher alone. Send a failure to the administrators.
    run: blaunch -z "$LSB_HOSTS" hostname
changes:
  - by: user
    do: Run mpirun directly in the `bsub` script, outside any container and without `--host`.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/plm/lsf/help-plm-lsf.txt
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/ras/lsf/help-ras-lsf.txt
examples: The affinity file provided in LSB_AFFINITY_HOSTFILE could not be found
