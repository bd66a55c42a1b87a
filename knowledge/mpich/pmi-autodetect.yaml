title: MPICH cannot tell which PMI the launcher offers
match:
  - Auto-detection of PMI version failed
  - Runtime environment uses unsupported PMI version
  - Found both env vars PMI_SIZE and PMIX_NAMESPACE
cause: The ranks see both PMI and PMIx variables, typically because Hydra started its proxies through `srun` while Slurm's default plugin is pmix; or they see a kind that this build lacks.
steps:
  - do: See what a rank gets.
    run: mpiexec -n 1 env | grep -E '^(PMI_SIZE|PMIX_NAMESPACE)'
changes:
  - by: user
    when: you launch with mpiexec inside a Slurm job
    file: job script
    set: export SLURM_MPI_TYPE=none
    basis: suggested
sources:
  - https://github.com/pmodels/mpich/blob/main/src/util/mpir_pmi.c
  - https://github.com/pmodels/mpich/issues/7957
examples: "check_MPIR_CVAR_PMI_VERSION(130): Auto-detection of PMI version failed."
