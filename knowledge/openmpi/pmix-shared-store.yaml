title: PMIx cannot use its shared-memory data store
match:
  - "PMIX ERROR: {error...} gds_ds12_lock_pthread.c"
  - "PMIX ERROR: {error...} gds_ds21_lock_pthread.c"
  - "PMIX ERROR: {error...} dstore_base.c"
  - "PMIX ERROR: {error...} dstore_segment.c"
  - "PMIX ERROR: {error...} gds_dstore.c"
  - "PMIX ERROR: {error...} pmix_esh.c"
  - "PMIX ERROR: {error...} gds_shmem.c"
  - "PMIX ERROR: {error...} gds_shmem2.c"
  - component attempted to attach to a shared-memory segment at a
  - The PMIx shared memory subsystem will be disabled
cause: Ranks read job data from files that the launcher's PMIx maps into memory. That fails when the two sides use different PMIx versions (Slurm and Open MPI, or host and container), or when the directory is full, hidden or lacks permission.
steps:
  - do: If the job ran to its end, the lines can be ignored; some launchers print `NOT_FOUND` ones on every single-node run.
  - do: Compare the PMIx versions, and check the space.
    run: srun --mpi=list; ompi_info | grep -i pmix; df -h ${TMPDIR:-/tmp}
changes:
  - by: user
    do: Use the store that needs no shared files. It costs a little memory.
    file: job script
    set: export PMIX_MCA_gds=hash
    basis: upstream
  - by: admin
    do: Build Slurm and Open MPI against the same PMIx (`--with-pmix`), and check that users can traverse `SlurmdSpoolDir`.
    basis: suggested
sources:
  - https://github.com/openpmix/openpmix/blob/v5.0.8/src/mca/gds/shmem2/help-gds-shmem2.txt
  - https://github.com/openpmix/openpmix/issues/3839
  - https://github.com/argonne-lcf/user-guides/blob/main/docs/aurora/known-issues.md
examples: "[cn04:5512] PMIX ERROR: ERROR in file gds_ds12_lock_pthread.c at line 168"
