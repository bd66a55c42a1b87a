title: Installing Python packages filled your home or temporary directory
match:
  - "Could not install packages due to an {kind}: [Errno 122] Disk quota exceeded"
  - "Could not install packages due to an {kind}: [Errno 28] No space left on device"
  - "NoSpaceLeftError"
  - phrase: "Disk quota exceeded"
    with_any: [.conda/pkgs, .cache/pip, .cache/huggingface, InvalidArchiveError, CondaError]
cause: Conda, pip and model downloads keep caches in your home directory and unpack in `/tmp`. An environment can take many GB and 100,000 files.
steps:
  - do: See what takes the room.
    run: du -sh ~/.conda ~/.cache ~/.local
changes:
  - by: user
    do: Run `conda clean --all` and `pip cache purge`. Create environments in project space with `--prefix`, and move the caches there.
    apply: export CONDA_PKGS_DIRS={directory}/pkgs XDG_CACHE_HOME={directory}/cache TMPDIR={directory}
    values: {directory: an existing folder of yours in project or scratch space}
    basis: suggested
sources: https://github.com/CSCfi/csc-user-guide/blob/master/docs/support/faq/python-pip-cache.md
examples: "ERROR: Could not install packages due to an OSError: [Errno 122] Disk quota exceeded"
