title: Open MPI's runtime reported an internal error
role: fallback
gives_way_to: openmpi/help-message-lost
match:
  - "ORTE_ERROR_LOG: {error...} in file"
  - "PRTE ERROR: {error...} in file"
  - "OPAL ERROR: {error...} in file"
  - An internal error has occurred in ORTE
  - An internal error has occurred in PRTE
  - was unable to start the specified application as it encountered an error
cause: These lines trace an error through the launcher; the first matters most. Mixed Open MPI installations are the commonest reason, then temporary directories and networking.
steps:
  - do: If this fails too, the fault is in the installation or the nodes, not in your program.
    run: type -a mpirun; mpirun --version; mpirun hostname
changes:
  - by: user
    do: Retry in a clean environment, with the same Open MPI version on every node.
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/v5.0.8/docs/launching-apps/troubleshooting.rst
examples: "[cn04:82] [[44,0],0] ORTE_ERROR_LOG: Bad parameter in file orted/pmix/pmix_server.c at line 264"
