title: Intel MPI cannot open a DAPL provider
match:
  - cannot open dynamic library libdat
  - "open_hca: getaddr_netdev"
gives_way_to: infiniband/memlock-limit
cause: Intel MPI up to 2018 tries each provider in /etc/dat.conf. The DAPL library is missing (current distributions dropped it), or the listed interfaces do not exist or have no address.
steps:
  - do: Compare the providers with the active adapter.
    run: cat /etc/dat.conf; ibv_devinfo -l
changes:
  - by: user
    do: Set `I_MPI_DAPL_PROVIDER` to the line that names that adapter, avoid DAPL with `I_MPI_FABRICS=shm:ofa`, or move to a current Intel MPI.
    basis: suggested
sources: https://github.com/UCL-ARC/rcps-buildscripts/issues/50
examples: "[0] MPI startup(): cannot open dynamic library libdat.so.2"
