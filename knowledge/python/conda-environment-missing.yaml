title: Conda cannot find that environment
match:
  - "Could not find conda environment"
  - "EnvironmentLocationNotFound"
  - phrase: "EnvironmentNameNotFound"
    with_any: [conda, mamba]
  - "Not a conda environment"
  - "DirectoryNotACondaEnvironmentError"
  - "Cannot activate, prefix does not exist at"
  - "Expected environment not found at prefix"
  - phrase: "Environment must first be created with"
    with_any: [conda, mamba, libmamba, micromamba]
  - phrase: "Could not find environment to clone"
    with_any: [conda, mamba, libmamba, micromamba]
cause: A name is looked up only in this conda's `envs_dirs`. The job uses another conda, the environment was made with `--prefix`, or it was purged from scratch.
steps:
  - do: Run this inside the job.
    run: conda info --envs
changes:
  - by: user
    do: Activate it by its full path, or recreate it if it is gone.
    basis: suggested
sources:
  - "https://github.com/conda/conda/blob/main/conda/exceptions.py"
  - https://github.com/mamba-org/mamba/blob/main/libmamba/src/api/configuration.cpp
examples:
  - "EnvironmentNameNotFound: Could not find conda environment: rnaseq"
  - "critical libmamba Cannot activate, prefix does not exist at: /home/alice/envs/qc"
counterexamples:
  - "- Key: EnvironmentName"
