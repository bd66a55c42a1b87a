title: A Python extension was built against another mpi4py or MPI
match:
  - "ValueError: mpi4py.MPI.{type} size changed"
  - "RuntimeWarning: mpi4py.MPI.{type} size changed"
weight: broad
cause: A compiled package such as h5py or petsc4py was built with one mpi4py and MPI, and runs with another. As a `RuntimeWarning` it can be harmless; as a `ValueError` the import fails.
steps:
  - do: See which MPI mpi4py uses, and compare it with the one that built the package in the traceback.
    run: python -c "from mpi4py import MPI; print(MPI.Get_library_version())"
changes:
  - by: user
    do: Rebuild that package against the installed mpi4py, from source and with pip's `--no-cache-dir --no-build-isolation`, or take all of them from one conda channel.
    basis: suggested
sources:
  - https://github.com/DedalusProject/dedalus/issues/186
  - https://github.com/mpi4py/mpi4py/issues/645
examples: "ValueError: mpi4py.MPI.Status size changed, may indicate binary incompatibility. Expected 48 from C header, got 40 from PyObject"
