title: Conda's own installation is damaged or in the way
weight: broad
match:
  - "is a dependency of conda and cannot be removed from"
  - "This operation will remove conda without replacing it"
  - "can only be installed into the root environment"
  - "Error while loading conda entry point"
  - "No module named 'conda'"
cause: Conda lives in its base environment. Installing other things there breaks it, and an old conda refuses packages that depend on conda anywhere else.
steps:
  - do: See which conda this is, and how old.
    run: type -a conda; conda --version
changes:
  - by: user
    do: Use a newer conda module, or install Miniforge in a new directory, and keep your packages out of `base`. Existing environments can still be activated by their full paths.
    basis: suggested
sources:
  - https://github.com/conda/conda/blob/main/conda/core/link.py
  - https://github.com/conda/conda/blob/main/conda/plugins/manager.py
examples: "RemoveError: 'requests' is a dependency of conda and cannot be removed from\nconda's operating environment."
