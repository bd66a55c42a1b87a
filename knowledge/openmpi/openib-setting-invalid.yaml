title: An openib setting does not fit this node's adapter
weight: warning
match:
  - An invalid MCA parameter value was found for the OpenFabrics
  - An invalid CPC name was specified via the
  - One or more nonexistent OpenFabrics devices/ports were
  - Open MPI tried to use a GID index that was too large
  - An invalid queue pair type was specified in the
  - receive queue specification was detected
  - The Open MPI build was compiled without XRC support
  - help-mpi-btl-openib.txt / nonexistent port
  - No queue pairs were defined in the btl_openib_receive_queues
  - The number of buffers for a queue pair specified via the
  - The largest queue pair buffer size specified in the
  - does not have XRC capabilities
  - An invalid value was given for btl_openib_ipaddr_{kind}
  - "The maximum freelist size that was specified was too small"
  - "component was unable to find or read an INI file"
  - "rd_win specification is non optimal"
  - phrase: "Bad queue specification"
    with_any: ["btl_openib_receive_queues"]
  - phrase: "Bad specification"
    with_any: ["btl_openib_receive_queues"]
  - "queue pairs can not be used when (btls_per_lid"
  - phrase: "Invalid name"
    with_any: ["An invalid CPC name was specified"]
cause: A `btl_openib_*` value, probably copied from another cluster, names a device, GID or queue type that is not here. The job may fall back to TCP.
steps:
  - do: Compare the devices with the settings.
    run: ibv_devinfo; env | grep btl_openib
changes:
  - by: user
    do: Remove the setting, or use a name shown, such as `mlx5_0:1` (not `ib0`).
    basis: upstream
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/btl/openib/help-mpi-btl-openib.txt
examples: "WARNING: One or more nonexistent OpenFabrics devices/ports were\nspecified:"
