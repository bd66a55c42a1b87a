title: Packages in the conda environment conflict with each other
weight: warning
match:
  - The environment is inconsistent, please check the package plan
  - This transaction has incompatible packages due to a shared path
  - "cannot be installed due to a path collision for"
  - "Conda was asked to clobber an existing path"
cause: An install was interrupted, or packages from different channels or from pip overlap.
steps:
  - do: See which channels they came from.
    run: conda list --show-channel-urls
changes:
  - by: user
    do: Create a new environment from one channel in one command, and add pip packages last.
    basis: suggested
sources:
  - https://github.com/conda/conda/blob/main/conda/core/solve.py
  - https://github.com/conda/conda/blob/main/conda/exceptions.py
examples: The environment is inconsistent, please check the package plan carefully
