title: Open MPI's plugins cannot resolve their symbols
match:
  - perhaps a missing symbol, or compiled for a different version
  - "unable to open mca_{plugin}: {path...} undefined symbol"
  - "mca_{plugin}.so: undefined symbol"
  - opal_shmem_base_select failed
cause: Either a new Open MPI was installed over an old one and stale plugins remain, or Python, R, Java or MATLAB loaded `libmpi` privately, which hides its symbols from the plugins of Open MPI 2 and older.
steps:
  - do: If this shows the same errors, the installation is mixed. If it is clean, the loading program is the cause.
    run: ompi_info >/dev/null
changes:
  - by: user
    when: only the interpreter fails
    do: Load the library globally (`RTLD_GLOBAL`, or `LD_PRELOAD=libmpi.so`), or rebuild against a current Open MPI.
    basis: upstream
  - by: admin
    when: the installation is mixed
    do: Reinstall into an empty prefix.
    basis: upstream
  - by: user
    when: a second Open MPI or PMIx is on `LD_LIBRARY_PATH`
    do: The plugins of one are loaded into the other, often conda's or an application's own copy. Start from `module purge` with conda deactivated, and load only one MPI.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v5.0.8/docs/launching-apps/troubleshooting.rst
  - https://github.com/ShuangLI59/person_search/issues/54
examples: "mca_base_component_repository_open: unable to open mca_shmem_mmap: /opt/ompi/lib/openmpi/mca_shmem_mmap.so: undefined symbol: opal_show_help (ignored)"
