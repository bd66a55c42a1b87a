title: Intel MPI hangs or is slow across nodes with the wrong provider or interface
symptoms:
  - Intel MPI job hangs in MPI_Init on more than one node but works on a single node
  - Intel MPI 2019 is much slower between nodes than 2018 on Mellanox InfiniBand
  - multi-node Intel MPI jobs fail to start on nodes that have both Ethernet and InfiniBand interfaces
  - Intel MPI picks the tcp provider instead of mlx or verbs
  - oneAPI MPI hello world hangs across nodes after the upgrade
  - Intel MPI only runs if I set FI_PROVIDER or I_MPI_FABRICS
  - Fluent, Abaqus or STAR-CCM+ with Intel MPI hangs on multiple nodes
  - Intel MPI hangs or crashes on AMD EPYC nodes, Xeon nodes are fine
cause: Since 2019, Intel MPI reaches the network through a libfabric provider, and can pick one that does not suit the hardware. Its launcher can likewise choose an interface that does not join the nodes.
steps:
  - do: Read the "libfabric provider" line. If nothing prints at all, the launch itself is stuck, so test ssh between the nodes.
    run: I_MPI_DEBUG=5 mpirun -n 2 -ppn 1 IMB-MPI1 PingPong
changes:
  - by: user
    file: job script
    set: export FI_PROVIDER={provider}
    values: {provider: "mlx or verbs for InfiniBand, psm2 for Omni-Path, efa on AWS, tcp for Ethernet"}
    basis: suggested
  - by: user
    when: the launch itself fails or hangs on nodes with several interfaces
    do: Name the interface for the launcher's own connections.
    file: job script
    set: export I_MPI_HYDRA_IFACE={interface}
    values: {interface: "one that joins all the nodes, such as eth0"}
    basis: reported
sources:
  - https://github.com/easybuilders/easybuild-easyconfigs/issues/10314
  - https://github.com/ofiwg/libfabric/issues/5335
  - https://github.com/Azure/azhpc-images/issues/375
