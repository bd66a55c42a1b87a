title: Python finds mpi4py but not its MPI module
match:
  - module 'mpi4py' has no attribute 'MPI'
  - cannot import name 'MPI' from 'mpi4py'
cause: "`import mpi4py` alone does not load `MPI`. If `from mpi4py import MPI` fails too, a file of yours is named `mpi4py.py`, or the package was compiled for another Python version."
steps:
  - do: The path should be in this Python's own site-packages.
    run: python -c "import mpi4py; print(mpi4py.__file__)"
changes:
  - by: user
    do: Write `from mpi4py import MPI`. Rename any file that hides the package, or reinstall it with `python -m pip install --force-reinstall mpi4py`.
    basis: suggested
sources:
  - https://github.com/mpi4py/mpi4py/issues/447
  - https://github.com/TRIQS/solid_dmft/issues/118
examples: "AttributeError: module 'mpi4py' has no attribute 'MPI'"
