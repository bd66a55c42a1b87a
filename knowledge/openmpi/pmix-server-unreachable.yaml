title: A rank could not connect to the launcher's PMIx server
weight: broad
match:
  - "OPAL ERROR: Unreachable in file {path...} client.c"
  - "OPAL ERROR: Error in file {path...} client.c"
  - "PMIX ERROR: UNREACHABLE in file {path...} client.c"
  - "PMIX ERROR: PMIX_ERR_UNREACH in file {path...} client.c"
  - PMIx_Init failed for the following reason
  - getting local rank failed
  - "pmix init failed"
  - "ompi_rte_init failed --> Returned \"(null)\" (-43)"
  - "ompi_rte_init failed --> Returned \"Unreachable\""
  - init pmix failed
  - "PMIX ERROR: OUT-OF-RESOURCE in file {path...} pmix_client.c"
  - "PMIX ERROR: PMIX TEMPORARILY UNAVAILABLE"
  - There was an error when attempting to access the specified server
  - "PMIX ERROR: NOT-FOUND in file {path...} pmix_client.c"
cause: Either a second MPI program ran under one launch (a wrapper script or subprocess; each rank may initialise only once), or the launcher is not the program's own, as with another Open MPI's mpirun, srun without PMIx, or a container that hides the server's directory.
steps:
  - do: The launcher and the library must come from one installation, or from the same Open MPI version on the host and in a container.
    run: command -v mpirun; ldd {program} | grep -E 'libmpi|pmix'
changes:
  - by: user
    do: Give each MPI program its own launch, with the matching `mpirun` or `srun --mpi=pmix`.
    basis: reported
  - by: user
    when: the program is in a container
    do: Share the host's `/tmp`, do not clear the environment, and try `PMIX_MCA_gds=hash`.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/issues/7025
  - https://github.com/open-mpi/ompi/issues/13725
  - https://github.com/open-mpi/ompi/issues/7683
examples: "[cn04:4471] OPAL ERROR: Unreachable in file pmix3x_client.c at line 111"
