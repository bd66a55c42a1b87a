title: The MPI library and the launcher do not speak the same PMI
match:
  - PMI_Init returned
  - PMI2_Init returned
  - PMIx_Init returned
  - PMI2_Job_GetId returned
  - PMI_KVS_Get returned
  - PMI_KVS_Put returned
  - PMI_Get_appnum returned
  - PMI_Barrier returned
  - PMI_KVS_Commit returned
  - PMI_KVS_Get_my_name returned
  - PMI_Get_rank returned
  - PMI_Get_size returned
  - PMIx_Get returned
  - PMIx_Fence returned
  - phrase: Unrecognized PMI command
    with_any: ["mpiexec@", proxy]
  - "PMI2 version mismatch"
  - "PMI2 init with process manager failed"
  - "PMI2 failed to receive init ack"
  - "PMI2 received malformed command"
  - "PMI2_Job_GetId failed"
  - "Unable to decide hostport from PMI_PORT"
  - phrase: "PMI version mismatch"
    with_any: ["mpiexec@", "proxy:0"]
weight: broad
cause: Ranks learn their place in the job from the launcher through PMI-1, PMI-2 or PMIx, and both sides must use the same one. With Intel MPI, `I_MPI_PMI_LIBRARY` often points at the wrong library.
steps:
  - do: Compare what Slurm offers with what the program loads.
    run: srun --mpi=list; ldd {program} | grep -i pmi; echo $I_MPI_PMI_LIBRARY
changes:
  - by: user
    do: Use `srun --mpi=pmi2` (for Intel MPI, with `I_MPI_PMI_LIBRARY` set to Slurm's libpmi2.so), or `--mpi=pmix` for a PMIx build.
    basis: suggested
  - by: user
    do: Or unset `I_MPI_PMI_LIBRARY` and launch with the library's own `mpiexec`.
    basis: upstream
sources:
  - https://github.com/pmodels/mpich/blob/main/doc/wiki/faq/Frequently_Asked_Questions.md
  - https://github.com/openpmix/openpmix/issues/1115
  - https://github.com/easybuilders/easybuild-easyconfigs/issues/10314
examples: "MPIR_pmi_init(167)...: PMI2_Job_GetId returned 14"
