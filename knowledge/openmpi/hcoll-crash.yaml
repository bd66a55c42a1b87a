title: A rank crashed inside HCOLL
match:
  - phrase: libhcoll.so.1
    with_any: [Segmentation fault, Caught signal, backtrace]
  - phrase: mca_coll_hcoll_{call}
    with_any: [Segmentation fault, Caught signal]
symptoms:
  - HPC-X collectives crash unless hcoll is disabled
  - MPI_Allreduce segfaults on Mellanox nodes only with hcoll
cause: The backtrace passes through HCOLL, the closed-source collectives library, which is sensitive to mismatched UCX, CUDA and driver versions. A bad buffer from the program looks the same.
changes:
  - by: user
    do: Run without it. If the crash stays, check the counts and buffers of that collective.
    file: job script
    set: export OMPI_MCA_coll=^hcoll
    basis: reported
sources:
  - https://github.com/open-mpi/ompi/issues/12717
  - https://github.com/open-mpi/ompi/issues/10301
examples: "Caught signal 11 (Segmentation fault)\n 3  /opt/mellanox/hcoll/lib/libhcoll.so.1(hcoll_init_with_opts+0x2f4)"
