title: MVAPICH2 cannot load the InfiniBand libraries
match:
  - Failed to locate underlying libraries using dlopen
  - Please retry with MV2_LIBIBVERBS_PATH
  - Please retry with MV2_LIBIBMAD_PATH
  - Please retry with MV2_LIBIBUMAD_PATH
  - Please retry with MV2_LIBRDMACM_PATH
cause: MVAPICH2 2.3 opens libibverbs.so, libibmad.so, libibumad.so and librdmacm.so at run time. Those unversioned names come with development packages, which compute nodes often lack.
steps:
  - do: On a compute node, see which versions exist.
    run: ldconfig -p | grep -E 'libib(verbs|mad|umad)|librdmacm'
changes:
  - by: user
    do: Point the variable that the message names at the versioned file, as here for libibverbs.
    file: job script
    set: export MV2_LIBIBVERBS_PATH=/usr/lib64/libibverbs.so.1
    basis: upstream
  - by: admin
    do: Install the rdma-core development packages on the nodes, or rebuild with `--disable-ibv-dlopen`.
    basis: upstream
sources:
  - https://github.com/kumattau/mvapich2/blob/master/src/mpid/ch3/channels/mrail/src/gen2/ofed_abstraction.h
  - https://github.com/kumattau/mvapich2/blob/master/src/mpid/ch3/channels/mrail/src/rdma/ch3_init.c
examples: "Please retry with MV2_LIBIBMAD_PATH=<path/to/libibmad.so>"
