title: A pin forbids the version that you asked conda for
match:
  - "SpecsConfigurationConflictError"
  - "Requested specs conflict with configured specs"
cause: The environment's `conda-meta/pinned` file, or a `.condarc`, holds the package at another version.
steps:
  - do: Find the pin.
    run: conda config --show pinned_packages; cat $CONDA_PREFIX/conda-meta/pinned
changes:
  - by: user
    do: Change the pin if it is yours, or create a new environment for that version.
    basis: suggested
sources: https://github.com/conda/conda/blob/main/conda/exceptions.py
examples: "SpecsConfigurationConflictError: Requested specs conflict with configured specs."
