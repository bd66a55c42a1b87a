title: pip is trying to install into a shared Python
match:
  - "Could not install packages due to an {kind}: [Errno 13] Permission denied"
  - "Could not install packages due to an {kind}: [Errno 30] Read-only file system"
  - "error: externally-managed-environment"
  - "can't create or remove files in install directory"
  - "Can not perform a '--user' install"
  - "It is a distutils installed project and thus we cannot"
  - "RECORD file not found. Hint: The package was installed by"
  - phrase: "[Errno 13] Permission denied: {path}/site-packages/"
    with_any: ["pip install", "setup.py", "easy_install"]
cause: The system's or a module's Python is not yours to change, and `--user` does not apply inside a virtual environment.
changes:
  - by: user
    do: Make a virtual environment, and run pip in it without `--user`.
    apply:
      - python3 -m venv {directory}
      - source {directory}/bin/activate
    values: {directory: a new folder in your project space}
    basis: suggested
  - by: user
    when: "an environment is active already"
    do: "The `pip` on your path belongs to another Python. Use `python -m pip`; a conda environment needs `conda install python pip` first. A site's shared environment must be cloned before you can add to it."
    basis: suggested
sources:
  - https://github.com/pypa/pip/blob/main/src/pip/_internal/commands/install.py
  - https://github.com/CSCfi/csc-user-guide/blob/master/docs/support/faq/how-to-mount-os-bucket-for-cpouta.md
  - https://github.com/pypa/pip/blob/main/NEWS.rst
  - https://github.com/brown-ccv/HPC-documentation/blob/master/connecting-to-oscar/oscar/software/installing-software/python-installs.md
examples:
  - "ERROR: Could not install packages due to an OSError: [Errno 13] Permission denied: '/apps/python/3.11/lib/python3.11/site-packages/tqdm'"
  - "Cannot uninstall 'six'. It is a distutils installed project and thus we cannot accurately determine which files belong to it"
  - "ERROR: Cannot uninstall requests 2.25.1, RECORD file not found. Hint: The package was installed by rpm."
  - "$ pip install tqdm\nIOError: [Errno 13] Permission denied: '/opt/python/lib/python2.7/site-packages/tqdm'"
