title: Intel MPI's launcher picks the wrong network interface
symptoms:
  - Intel MPI multi-node jobs do not start on nodes with eth0 and ib0
  - Intel mpirun hangs at launch on nodes with two network interfaces
  - Intel MPI jobs on Azure fail across nodes while Open MPI works
  - mpiexec.hydra connects back over the wrong interface
  - Intel MPI only launches when I pass -iface
cause: On nodes with both Ethernet and IPoIB, Hydra can choose an address for its control connections that the other nodes cannot reach. Jobs on one node are not affected.
steps:
  - do: Find the interface that all nodes share, then try it.
    run: ip -br addr; mpirun -iface {interface} -ppn 1 hostname
changes:
  - by: user
    do: Name it. MPI traffic still uses the fast fabric. Administrators can put this in the module file.
    file: job script
    set: export I_MPI_HYDRA_IFACE={interface}
    values: {interface: "the shared one, such as eth0"}
    basis: reported
sources: https://github.com/Azure/azhpc-images/issues/375
