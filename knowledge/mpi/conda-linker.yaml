title: conda's linker cannot link against the system MPI
match:
  - phrase: undefined reference to
    with_all: [compiler_compat/ld]
    with_any: [libmpi.so, libmpich]
  - "compiler_compat/ld: {library}: undefined reference to `opal_{name}"
  - "compiler_compat/ld: {library}: undefined reference to `orte_{name}"
  - "compiler_compat/ld: {library}: undefined reference to `mca_{name}"
  - "compiler_compat/ld: warning: {library} needed by {path...} libmpi.so, not found"
cause: conda's Python builds extensions with its own `compiler_compat/ld`, which does not search the system's library directories, so MPI's dependencies go unresolved.
changes:
  - by: user
    do: Install a ready-made mpi4py (4.1 or later has wheels, or use conda-forge's), or build in a virtual environment made from the site's Python.
    basis: upstream
  - by: user
    do: Or rename `$CONDA_PREFIX/compiler_compat/ld` while you run pip, so that the system linker is used, and rename it back afterwards.
    basis: suggested
sources:
  - https://github.com/mpi4py/mpi4py/issues/424
  - https://github.com/mpi4py/mpi4py/blob/master/INSTALL.rst
examples: "/home/alice/conda/compiler_compat/ld: /usr/lib/libmpi.so: undefined reference to `opal_list_t_class'"
