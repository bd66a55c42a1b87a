title: The HCOLL collectives library failed
weight: broad
match:
  - Hcol library init failed
  - You must specify a valid HCA device by setting
  - is not available but requested in hierarchy
  - ml_discover_hierarchy exited with error
  - phrase: "[LOG_CAT_ML]"
    with_any: [error, failed, hcoll, basesmuma, not available]
  - mca_coll_hcoll_save_coll_handlers failed
  - phrase: "hcoll_create_mpi_type"
    with_any: ["Segmentation fault", "backtrace", "Caught signal", "received signal", "libhcoll"]
  - phrase: "hcoll_finalize"
    with_any: ["Segmentation fault", "Caught signal", "received signal"]
gives_way_to: openmpi/ucx-no-threads
cause: HCOLL, NVIDIA's optional accelerator for collectives, found no InfiniBand device or does not suit the transports, UCX or CUDA in use. The MPI library has its own collectives to fall back on.
changes:
  - by: user
    do: Turn it off, which is the same as `--mca coll ^hcoll`.
    file: job script
    set: export OMPI_MCA_coll_hcoll_enable=0
    basis: reported
  - by: user
    when: you want HCOLL on InfiniBand
    do: Name the port, as in `-x HCOLL_MAIN_IB=mlx5_0:1`.
    basis: upstream
  - by: user
    when: the MPI is MPICH
    do: Disable it there.
    file: job script
    set: export MPIR_CVAR_ENABLE_HCOLL=0
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/issues/9763
  - https://github.com/open-mpi/ompi/issues/11469
  - https://github.com/open-mpi/ompi/issues/12717
  - https://github.com/JuliaParallel/MPI.jl/blob/master/docs/src/knownissues.md
examples:
  - "[cn04:3100] Error: coll_hcoll_module.c:310 - mca_coll_hcoll_comm_query() Hcol library init failed"
  - "hcoll_create_mpi_type at /opt/mellanox/hcoll/lib/libhcoll.so.1 (unknown line)"
