title: Cray MPICH could not attach to the Aries network
match: GNI_CdmAttach (GNI_RC_INVALID_STATE)
cause: The process's network identity is already in use. Usually MPI is being initialised twice, because two copies of Cray MPICH are loaded, as when mpi4py and another extension were built under different programming environments.
steps:
  - do: Run this on the program and on each extension module that uses MPI. All should name the same library, and none should have MPI linked in statically.
    run: ldd {program} | grep mpich
changes:
  - by: user
    do: Rebuild them under one `PrgEnv` and `cray-mpich` module, with `CRAYPE_LINK_TYPE=dynamic`.
    basis: suggested
sources: https://github.com/neuronsimulator/nrn/issues/581
examples: "MPID_nem_gni_init(1590): GNI_CdmAttach (GNI_RC_INVALID_STATE)"
