title: Spectrum MPI's GPU hooks were loaded into a program without it
match:
  - "CUDA Hook Library: Failed to find symbol"
  - "undefined symbol: __PAMI_Invalidate_region"
cause: "`jsrun` preloads Spectrum MPI's CUDA hooks, which fail in a program that uses another MPI or none."
steps:
  - do: Without `libmpi_ibm` in this list, the program does not use Spectrum MPI.
    run: ldd {program} | grep mpi
changes:
  - by: user
    do: Launch with `jsrun --smpiargs="-disable_gpu_hooks"`.
    basis: upstream
sources:
  - https://github.com/pmodels/mpich/blob/main/doc/wiki/source_code/Summit.md
examples: "CUDA Hook Library: Failed to find symbol mem_find_dreg_entries, ./solver: undefined symbol: __PAMI_Invalidate_region"
