title: Intel MPI was told to use a fabric that this node cannot provide
match: fabric is not available and fallback fabric is not enabled
gives_way_to: [psm/*, infiniband/memlock-limit, infiniband/no-devices]
cause: "`I_MPI_FABRICS` names a network layer (dapl, ofa, tmi or ofi) whose hardware or library is missing, or which could not start under a low locked-memory limit."
steps:
  - do: Inside a job, see the setting, the adapters and the limit. `I_MPI_DEBUG=5` shows what each fabric says.
    run: echo $I_MPI_FABRICS; ibv_devinfo -l; ulimit -l
changes:
  - by: user
    do: Name the fabric that the nodes have.
    file: job script
    set: export I_MPI_FABRICS={fabrics}
    values: {fabrics: "up to Intel MPI 2018, shm:dapl or shm:ofa for InfiniBand, shm:tmi for Omni-Path, shm:tcp for Ethernet; from 2019, shm:ofi"}
    basis: reported
sources:
  - https://github.com/UCL-ARC/rcps-buildscripts/issues/50
  - https://github.com/intel/MLSL/issues/25
examples: "[4] MPI startup(): ofa fabric is not available and fallback fabric is not enabled"
