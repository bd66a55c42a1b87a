title: The job's nodes have incompatible RDMA adapters
match:
  - The Open MPI receive queue configuration for the OpenFabrics devices
  - Open MPI detected two different OpenFabrics transport types
  - Open MPI detected two devices on a single server that have different
cause: The openib transport needs the same queue layout and link type at both ends. The job mixes adapter models, or InfiniBand with RoCE or iWARP ports.
changes:
  - by: user
    do: Keep to one kind of node and port (`btl_openib_if_include`), or give all the same `btl_openib_receive_queues`, copying one of the values in the message.
    basis: upstream
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/btl/openib/help-mpi-btl-openib.txt
examples: Open MPI detected two different OpenFabrics transport types in the same Infiniband network.
