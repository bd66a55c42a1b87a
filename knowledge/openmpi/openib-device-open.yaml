title: Open MPI sees an RDMA device but cannot open it
match:
  - Open MPI failed to open an OpenFabrics device
  - Open MPI failed to query an OpenFabrics device
  - error obtaining device context for
  - error obtaining device attributes for
cause: The adapter is listed in `/sys`, but its device file is missing or closed to you, as in a container, or the verbs library does not match the driver.
steps:
  - do: If these fail in the same environment, MPI is not at fault.
    run: ls -l /dev/infiniband; ibv_devinfo
changes:
  - by: user
    do: Pass `/dev/infiniband` into the container. If UCX carries the traffic, add `--mca btl ^openib`. Otherwise report the node.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/common/verbs/help-opal-common-verbs.txt
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/btl/openib/btl_openib_component.c
examples: "Open MPI failed to open an OpenFabrics device.  This is an unusual\nerror; the system reported the OpenFabrics device as being present,"
