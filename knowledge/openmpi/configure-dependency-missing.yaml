title: Open MPI's configure cannot find a requested library
match:
  - UCX support requested but not found
  - TM support requested but not found
  - LSF support requested (via --with-lsf) but not found
  - PMI support requested (via --with-pmi) but neither
  - External PMIx requested but not found
  - External PMIx support requested, but either the version
  - External hwloc requested but not found
  - External libevent requested but not found
  - Could not find viable {package} build
cause: The headers or library are not under the prefix given to `--with-NAME`, are too old, or fail to link. Often only the runtime package is installed.
steps:
  - do: Find the failed test in `config.log`, shortly above the error.
    run: grep -n -B30 'configure.*error' config.log | tail -60
changes:
  - by: user
    do: Install the development package, and pass the prefix that holds `include` and `lib`. For hwloc, libevent and PMIx you can use the bundled copies (`--with-hwloc=internal --with-libevent=internal --with-pmix=internal`).
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/config/ompi_check_ucx.m4
  - https://github.com/open-mpi/ompi/blob/v5.0.8/config/opal_config_pmix.m4
examples: "configure: error: TM support requested but not found.  Aborting"
