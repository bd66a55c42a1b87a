title: A program is slower with another MPI version or build
symptoms:
  - application got slower after upgrading Open MPI from 4 to 5
  - performance regression with the new MPI module, the old version was faster
  - same code is much slower with Open MPI than Intel MPI or MPICH
  - MPI_Allreduce or MPI_Alltoall takes far longer in the newer release
  - MPI that I built myself is slower than the system one
  - MPI latency and bandwidth dropped after the OS or UCX update
  - MPI jobs take twice as long since the OFED or driver update
cause: The new build usually lacks UCX, libfabric or a shared-memory helper that the old one had, binds ranks differently, or picks other collective algorithms. A debug build is also much slower.
steps:
  - do: Run `osu_latency`, `osu_bw` and `osu_allreduce` with both builds, within a node and between two. Slow only between nodes means the transport; slow only in the collective means its algorithm.
  - do: For Open MPI, compare this and the output of `mpirun --report-bindings` between the builds.
    run: ompi_info | grep -E 'Configure command|debug support|MCA (pml|mtl|btl|coll)'
changes:
  - by: user
    do: Give both runs the same explicit binding and transport, such as `--bind-to core --mca pml ucx`.
    basis: suggested
  - by: user
    when: only collectives are slower, in Open MPI 5
    do: Compare without the hierarchical component. Keep the older module until the cause is found.
    file: job script
    set: export OMPI_MCA_coll=^han
    basis: suggested
  - by: admin
    when: a component is missing
    do: Rebuild with the old configure options, such as `--with-ucx` or `--with-ofi`. Open MPI 5 has no openib, so InfiniBand needs UCX.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/issues/13082
  - https://github.com/cp2k/cp2k/issues/3980
  - https://github.com/open-mpi/ompi/blob/main/docs/tuning-apps/collectives/components.rst
