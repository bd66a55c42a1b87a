title: A package in conda's cache is damaged
match:
  - "CondaVerificationError"
  - "InvalidArchiveError"
  - "ChecksumMismatchError"
  - "CorruptedEnvironmentError"
  - phrase: "appears to be corrupted. The path"
    with_any: [conda]
  - "SafetyError: The package for"
  - "Cannot find a valid extracted directory cache for"
  - phrase: "File not valid: file size doesn't match expectation"
    with_any: [conda, mamba, libmamba, micromamba]
  - "Conda detected a mismatch between the expected content and downloaded content"
  - phrase: "The target environment has been corrupted"
    with_any: [conda, mamba, libmamba, micromamba, CorruptedEnvironmentError, Corrupted environments]
  - phrase: "Error when extracting package"
    with_any: [libmamba, mamba, conda]
gives_way_to: python/install-out-of-space
cause: An extraction was cut short by a quota or kill, several jobs installed at once, or a scratch purge removed files.
changes:
  - by: user
    do: Check your quota, clear the cache, and create the environment again, once, before submitting jobs.
    apply: conda clean --all
    basis: suggested
sources:
  - "https://github.com/conda/conda/blob/main/conda/exceptions.py"
  - https://github.com/mamba-org/mamba/blob/main/libmamba/src/core/package_cache.cpp
examples: "CondaVerificationError: The package for ncurses located at /home/alice/.conda/pkgs/ncurses-6.4 appears to be corrupted."
