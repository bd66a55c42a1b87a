title: IPython's history database fails on shared storage
match:
  - "Failed to open SQLite history"
  - "The history saving thread hit an unexpected error"
  - "Failed to create history session in"
symptoms:
  - IPython or Jupyter kernel hangs at start with home on NFS
cause: The history is a SQLite file in your home directory. It breaks when several nodes use it, on NFS, or with a full quota.
changes:
  - by: user
    do: Check your quota, and keep the history in memory.
    file: ~/.ipython/profile_default/ipython_config.py
    set: c.HistoryManager.hist_file = ":memory:"
    basis: suggested
sources:
  - https://github.com/ipython/ipython/issues/11893
  - https://github.com/ipython/ipython/issues/9412
examples: "[IPKernelApp] ERROR | Failed to open SQLite history /home/alice/.ipython/profile_default/history.sqlite (disk I/O error)."
