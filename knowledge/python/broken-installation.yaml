title: Python cannot find its own standard library
match:
  - "No module named 'encodings'"
  - "Could not find platform independent libraries"
  - "failed to get the Python codec of the filesystem encoding"
  - "Unable to get the locale encoding"
  - "ImportError: No module named site"
  - "SRE module mismatch"
cause: "`PYTHONHOME` or `PYTHONPATH` belongs to another Python, or the environment has lost files, as when scratch is purged."
steps:
  - do: If this works, the variables are at fault.
    run: python -E -c 'print(1)'
changes:
  - by: user
    do: Clear them. If that does not help, recreate the environment on storage that is not purged.
    file: job script
    add: unset PYTHONHOME PYTHONPATH
    basis: suggested
sources: https://github.com/conda/conda/blob/main/docs/source/user-guide/troubleshooting.rst
examples: "ModuleNotFoundError: No module named 'encodings'"
