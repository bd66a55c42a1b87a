title: pip is trying to install into a shared Python
match:
  - "Could not install packages due to an {kind}: [Errno 13] Permission denied"
  - "Could not install packages due to an {kind}: [Errno 30] Read-only file system"
  - "error: externally-managed-environment"
  - "can't create or remove files in install directory"
  - "Can not perform a '--user' install"
cause: The system's or a module's Python is not yours to change, and `--user` does not apply inside a virtual environment.
changes:
  - by: user
    do: Make a virtual environment, and run pip in it without `--user`.
    apply:
      - python3 -m venv {directory}
      - source {directory}/bin/activate
    values: {directory: a new folder in your project space}
    basis: suggested
sources: https://github.com/pypa/pip/blob/main/src/pip/_internal/commands/install.py
examples: "ERROR: Could not install packages due to an OSError: [Errno 13] Permission denied: '/apps/python/3.11/lib/python3.11/site-packages/tqdm'"
