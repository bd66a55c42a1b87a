title: Conda was killed while it read or solved packages
match:
  - "Collecting package metadata (repodata.json): Killed"
  - "Collecting package metadata (current_repodata.json): Killed"
  - phrase: "Solving environment: Killed"
    with_any: [Killed]
  - "CondaMemoryError"
  - "The conda process ran out of memory"
symptoms: conda hangs forever at solving environment on the cluster
cause: Loading large channels takes several GB, more than many login nodes allow a user.
changes:
  - by: user
    do: Run it in an interactive job with 8 GB, or use `micromamba` or a recent conda, which need less.
    basis: suggested
sources: https://github.com/conda/conda/blob/main/conda/exceptions.py
examples: "Solving environment: / Killed"
counterexamples:
  - "That work is part of the \"Solving environment...\" step"
