title: Open MPI found no device for one of its fast transports
weight: warning
match:
  - No OpenFabrics devices of the right type were found
  - was unable to find any relevant network interfaces
  - A high-performance Open MPI point-to-point messaging module
  - Another transport will be used instead, although this may
  - help-mpi-btl-base.txt / btl:no-nics
cause: Open MPI was built for InfiniBand (or the `Module` named), but this host shows no such device, so shared memory and TCP are used. That is fine on a laptop or an Ethernet cluster.
steps:
  - do: If the node should have InfiniBand, an empty list means a missing driver, or a container without the devices. Report it.
    run: ibv_devinfo
changes:
  - by: user
    when: there is no such hardware
    do: Add `--mca btl ^openib`, or hide the warning.
    file: job script
    set: export OMPI_MCA_btl_base_warn_component_unused=0
    basis: upstream
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/btl/base/help-mpi-btl-base.txt
examples: "[[512,1],0]: A high-performance Open MPI point-to-point messaging module\nwas unable to find any relevant network interfaces:"
