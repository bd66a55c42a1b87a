title: LSF would not launch Open MPI's daemons
match:
  - The LSF process starter (lsb_launch) failed to start
  - LSF failed when queried for a list of available nodes
  - The affinity file provided in LSB_AFFINITY_HOSTFILE
  - The specified LSF affinity file contained a node
cause: Open MPI reads its hosts from LSF and starts daemons through it. A node's `res` or `sbatchd` is not answering, or mpirun runs where the job's `LSB_*` variables or files are absent.
steps:
  - do: Inside the job, test LSF's launcher alone. Send a failure, with the `lsberrno` text, to the administrators.
    run: blaunch -z "$LSB_HOSTS" hostname
changes:
  - by: user
    do: Run mpirun directly in the `bsub` script, outside any container and without `--host`.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/plm/lsf/help-plm-lsf.txt
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/ras/lsf/help-ras-lsf.txt
examples: "The LSF process starter (lsb_launch) failed to start the daemons on the\nnodes in the allocation."
