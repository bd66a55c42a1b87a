title: Open MPI loaded a different PMIx from the one it was built with
match:
  - "symbol lookup error: {file}: undefined symbol: pmix_{name}"
  - A version of PMIx was detected that is too old
  - An unexpected version of PMIx was loaded
  - We found conflicting directives regarding the location of OPAL vs PMIx
  - has detected that the PMIx library being used to run this
  - We were unable to find any usable plugins for the {framework} framework
  - "undefined symbol: pmix_{name}"
  - "PMIX ERROR: UNPACK-PAST-END"
  - "PMIX ERROR: UNPACK-INADEQUATE-SPACE"
  - "PMIX ERROR: PACK-MISMATCH"
  - "PMIX ERROR: PMIX_ERR_UNPACK_READ_PAST_END_OF_BUFFER"
  - A received msg header indicates a size that is too large
cause: Another `libpmix`, or its plugins, comes first through `LD_LIBRARY_PATH` or `PMIX_INSTALL_PREFIX`, or the launcher's PMIx is too far from the program's. A partial system update does the same.
steps:
  - do: See which library loads, and what steers it.
    run: ldd $(command -v ompi_info) | grep pmix; env | grep -E 'PMIX_|OPAL_PREFIX'
changes:
  - by: user
    do: Start from a clean environment (`module purge`, no conda), load only the program's MPI, and use its own mpirun.
    basis: upstream
  - by: admin
    do: Rebuild Open MPI and Slurm against the same PMIx with `--with-pmix`.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/pmix/base/help-pmix-base.txt
  - https://github.com/openpmix/prrte/blob/v3.0.11/src/docs/show-help-files/help-prted.txt
examples: "An unexpected version of PMIx was loaded:\n  Detected: 4.2.2"
