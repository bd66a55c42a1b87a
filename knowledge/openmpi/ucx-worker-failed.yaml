title: Open MPI could not start UCX on a node
weight: broad
match:
  - Failed to create UCP worker
  - ucp_worker_create failed
  - "Failed to query UCP worker address"
cause: UCX could not open its devices or shared memory. The usual reasons are a low locked-memory limit, a full `/dev/shm`, or a UCX that does not match the node's driver.
steps:
  - do: Inside a job, check the limit (it should be `unlimited`), the space, and UCX alone.
    run: ulimit -l; df -h /dev/shm; ucx_info -d | grep -i fail
changes:
  - by: user
    do: Send the `UCX ERROR` lines to the administrators. Meanwhile `--mca pml ob1 --mca btl self,vader,tcp` avoids UCX, more slowly between nodes.
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/ompi/mca/pml/ucx/pml_ucx.c
examples: "[cn04:1022] pml_ucx.c:309  Error: Failed to create UCP worker"
