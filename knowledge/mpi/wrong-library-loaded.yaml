title: The program loaded a different MPI from the one it was built with
match:
  - "ImportError: {file}: undefined symbol: ompi_{name}"
  - "ImportError: {file}: undefined symbol: mpi_{name}"
  - "undefined symbol: ompi_{name}"
  - "undefined symbol: mpi_{name}"
  - "undefined symbol: MPIR_{name}"
  - "undefined symbol: PMPI_{name}"
  - "symbol lookup error: {file}: undefined symbol: ompi_{name}"
  - "symbol lookup error: {file}: undefined symbol: mpi_{name}"
  - "symbol lookup error: {file}: undefined symbol: MPIR_{name}"
  - Symbol `ompi_{name}' has different size in shared object
gives_way_to: openmpi/plugin-missing-symbol
symptoms:
  - ldd shows a different libmpi than the one I compiled with
  - mpi4py uses the system or conda MPI instead of the loaded module
  - program segfaults in MPI_Init after switching the MPI module
  - binary picks up MPICH at run time although built with Open MPI
  - MPI program worked before the cluster update and now crashes at once
cause: Open MPI and the MPICH family share library names but are not compatible, and an older version lacks a newer one's symbols. `ompi_` names come from an Open MPI build, and `MPIR_` from MPICH.
steps:
  - do: See which MPI is picked up. For Python, run it on the `.so` file in the message.
    run: ldd {program} | grep -i mpi; echo $LD_LIBRARY_PATH
changes:
  - by: user
    do: Load only the same MPI that was used for the build, and keep conda's off `LD_LIBRARY_PATH`. Or rebuild; for mpi4py, bypass pip's cached wheel with `pip install --force-reinstall --no-cache-dir --no-binary mpi4py mpi4py`.
    basis: reported
sources:
  - https://github.com/mpi4py/mpi4py/issues/570
  - https://github.com/choderalab/yank/issues/1070
  - https://github.com/NOAA-GFDL/MOM6-examples/issues/290
examples: "ImportError: /home/alice/env/mpi4py/MPI.so: undefined symbol: ompi_mpi_logical8"
