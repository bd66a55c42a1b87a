title: PMIx reported an error
role: fallback
match:
  - "PMIX ERROR: {error} in file"
  - It looks like pmix_init failed for some reason
cause: PMIx passes job data between the launcher and the ranks. Most of its errors come from mixed versions, an unusable temporary directory, or a rank that died first.
steps:
  - do: Run a two-rank hello program with both `mpirun` and `srun --mpi=pmix`. If only srun fails, Slurm's PMIx and Open MPI's do not agree.
changes:
  - by: user
    do: Use the launcher that works, and try `export PMIX_MCA_gds=hash` with a short, local `TMPDIR`.
    basis: suggested
sources: https://github.com/openpmix/openpmix/blob/v5.0.8/src/runtime/help-pmix-runtime.txt
examples: "[cn04:331] PMIX ERROR: NOT-FOUND in file base/ptl_base_connect.c at line 90"
