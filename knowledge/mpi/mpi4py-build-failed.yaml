title: mpi4py could not be compiled
weight: broad
match:
  - Cannot compile MPI programs. Check your configuration
  - Cannot link MPI programs. Check your configuration
  - Failed building wheel for mpi4py
  - Failed to build mpi4py
  - Could not build wheels for mpi4py
symptoms:
  - pip cannot build mpi4py on the cluster
  - mpi4py will not compile against the site MPI in my conda environment
cause: Building mpi4py needs a working `mpicc` and Python's headers. Usually no MPI module or development package is present; old mpi4py releases also fail with new Python and setuptools.
steps:
  - do: This must print a compiler command.
    run: mpicc -show
changes:
  - by: user
    do: Load the MPI module that your jobs will use (or install `libopenmpi-dev`), and install a current release. On Cray, set `MPICC="cc -shared"`.
    apply: MPICC=mpicc python -m pip install --no-cache-dir --no-binary mpi4py mpi4py
    basis: upstream
sources:
  - https://github.com/mpi4py/mpi4py/blob/master/docs/source/install.rst
  - https://github.com/mpi4py/mpi4py/blob/master/conf/mpidistutils.py
examples: "error: Cannot compile MPI programs. Check your configuration!!!"
