title: The linker mixes libraries built for different C libraries
match:
  - "undefined reference to `{symbol}@GLIBC_2"
  - "undefined reference to `{symbol}@GLIBC_PRIVATE'"
  - "compiler_compat/ld: warning"
  - "compiler_compat/ld: cannot find"
gives_way_to: mpi/conda-linker
cause: Conda's compilers and linker use their own old glibc and do not see the cluster's libraries properly. Or a library was built on a newer OS than this node.
steps:
  - do: A path inside a conda environment confirms the first.
    run: which ld gcc; echo $CC
changes:
  - by: user
    do: Build with one toolchain. Either leave conda and use modules, or take the compiler and every library from conda. For a pip build against the cluster's MPI, use a venv of a Python module.
    basis: suggested
sources:
  - https://github.com/conda-forge/gdal-feedstock/issues/777
  - https://github.com/ContinuumIO/anaconda-issues/issues/12787
examples: "x86_64-conda-linux-gnu-ld: /usr/lib64/libfabric.so: undefined reference to `fcntl64@GLIBC_2.28'"
