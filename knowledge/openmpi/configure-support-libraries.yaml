title: Open MPI's PMIx, hwloc and libevent do not go together
match:
  - Building against an external PMIx with an internal Libevent or HWLOC
  - Conflicting libevent.so libraries detected on the system
  - Open MPI no longer supports PMI-1 or PMI-2 libraries
  - External hwloc version is too new
  - PRRTE configuration failed
cause: Open MPI, PMIx and PRRTE must share one hwloc and one libevent, in supported versions. Version 5 has also dropped `--with-pmi`.
changes:
  - by: admin
    do: Make all three external, using the libraries that PMIx was built with, or all internal. Replace `--with-pmi` with `--with-pmix`. Beside LSF, use `--with-libevent=internal`.
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v5.0.8/config/opal_config_pmix.m4
  - https://github.com/open-mpi/ompi/blob/v5.0.8/config/ompi_deleted_options.m4
examples: "configure: error: Building against an external PMIx with an internal Libevent or HWLOC is unsupported.  Cannot continue."
