title: The program holds both the static and the shared MVAPICH2 library
match:
  - Error getting real munmap(). MVAPICH2 cannot run properly
  - linked with both static and shared MVAPICH2 libraries
cause: MVAPICH2 intercepts `munmap`. With two copies of the library it finds its own function in place of the system's, and exits.
steps:
  - do: If both commands print something, MPI is linked twice.
    run: ldd {program} | grep libmpi; nm {program} | grep -i ' T PMPI_Init$'
changes:
  - by: user
    do: Relink with the compiler wrapper alone, and take `libmpi.a` or `libmpich.a` off the link line.
    basis: upstream
sources: https://github.com/nmorey/mvapich/blob/v2.3.7/src/mpid/ch3/channels/common/src/memory/mem_hooks.c
examples: "[cn04:mpi_rank_0][set_real_munmap_ptr] Error getting real munmap(). MVAPICH2 cannot run properly."
