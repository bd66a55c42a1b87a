title: Conda is trying to write to the site's installation
match:
  - "EnvironmentNotWritableError"
  - "NoWritablePkgsDirError"
  - "NoWritableEnvsDirError"
  - "The current user does not have write permissions to"
  - "EnvironmentIsFrozenError: Cannot"
  - phrase: "The environment is marked as frozen"
    with_any: [conda, mamba, EnvironmentIsFrozenError, override-frozen]
  - "Did not find a writable package cache directory"
  - "Could not find any writable cache directory for repodata"
  - "No writeable envs directories configured"
  - "No writeable pkgs directories configured"
cause: The base environment and package cache of a shared conda are read-only. A full quota can look the same.
changes:
  - by: user
    do: Create an environment of your own with `conda create -n NAME`, and keep conda's files in project space.
    apply:
      - conda config --prepend pkgs_dirs {directory}/pkgs
      - conda config --prepend envs_dirs {directory}/envs
    values: {directory: a folder of yours with room for many files}
    basis: suggested
sources:
  - https://github.com/conda/conda/blob/main/conda/exceptions.py
  - https://github.com/conda/conda/blob/main/docs/source/user-guide/tasks/manage-environments.rst
examples:
  - "EnvironmentNotWritableError: The current user does not have write permissions to the target environment."
  - "EnvironmentIsFrozenError: Cannot modify '/apps/conda'.\nThe environment is marked as frozen."
