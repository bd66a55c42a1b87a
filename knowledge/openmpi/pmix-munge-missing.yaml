title: The program's PMIx lacks the munge plugin that the launcher offers
match:
  - "Framework: psec Component: munge"
  - "PMIX ERROR: {error...} psec_munge.c"
  - "psec: munge failed to create credential"
cause: Slurm's PMIx was built with MUNGE and tells ranks to use it, but the PMIx in this Open MPI or container was built without it, or cannot reach munged.
changes:
  - by: user
    do: Authenticate through the local socket's user id instead.
    file: job script
    set: export PMIX_MCA_psec=native
    basis: suggested
  - by: admin
    do: Build Open MPI against the same PMIx as Slurm (`--with-pmix`).
    basis: suggested
sources: https://github.com/pmix/pmix-standard/issues/363
examples: "A requested component was not found, or was unable to be opened.\nHost:      cn04\nFramework: psec\nComponent: munge"
