title: A package in conda's cache is damaged
match:
  - "CondaVerificationError"
  - "InvalidArchiveError"
  - "ChecksumMismatchError"
  - "CorruptedEnvironmentError"
  - phrase: "appears to be corrupted. The path"
    with_any: [conda]
  - "SafetyError: The package for"
gives_way_to: python/install-out-of-space
cause: An extraction was cut short by a quota or kill, several jobs installed at once, or a scratch purge removed files.
changes:
  - by: user
    do: Check your quota, clear the cache, and create the environment again, once, before submitting jobs.
    apply: conda clean --all
    basis: suggested
sources: https://github.com/conda/conda/blob/main/conda/exceptions.py
examples: "CondaVerificationError: The package for ncurses located at /home/alice/.conda/pkgs/ncurses-6.4 appears to be corrupted."
