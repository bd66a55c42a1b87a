title: Open MPI has no one-sided component for this network
match:
  - phrase: "MPI_ERR_WIN: invalid window"
    with_any: [MPI_Win_create, MPI_Win_allocate, MPI_Win_create_dynamic]
  - The OSC pt2pt component does not support MPI_THREAD_MULTIPLE
gives_way_to: openmpi/shared-memory-full
symptoms:
  - MPI_Win_create works on one node and fails across nodes
  - one-sided MPI or coarrays fail over Ethernet with Open MPI 4
cause: No `osc` component accepted the window. Debian and Ubuntu disable several by default, `rdma` needs a suitable transport, and `pt2pt` refuses `MPI_THREAD_MULTIPLE`.
steps:
  - do: See which exist, and whether a setting restricts them.
    run: ompi_info --param osc base --level 9; ompi_info | grep 'MCA osc'
changes:
  - by: user
    do: On InfiniBand use `--mca osc ucx`. Over TCP or on one machine with Open MPI 4, use `--mca osc sm,pt2pt` with a lower thread level (`MPI4PY_RC_THREAD_LEVEL=serialized` for mpi4py).
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/issues/9987
  - https://github.com/maierbn/opendihu/issues/33
  - https://github.com/open-mpi/ompi/blob/v4.1.8/ompi/mca/osc/pt2pt/help-osc-pt2pt.txt
examples: The OSC pt2pt component does not support MPI_THREAD_MULTIPLE in this release.
