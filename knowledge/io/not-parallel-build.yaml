title: HDF5, netCDF or h5py was built without parallel I/O
match:
  - "Parallel operation on file opened for non-parallel access"
  - "Attempt to use feature that was not turned on when netCDF was built"
  - "undefined reference to `H5Pset_fapl_mpio'"
  - "undefined reference to `h5pset_fapl_mpio_f_'"
  - "parallel mode requires MPI enabled netcdf-c"
gives_way_to:
  - mpi/h5py-without-mpi
symptoms:
  - netCDF refuses parallel I/O although I built it with mpicc
cause: The library in use lacks a feature that the program needs, most often MPI-IO. Default pip and conda builds are serial.
steps:
  - do: See what the loaded libraries support.
    run: h5pcc -showconfig | grep -i parallel; nc-config --all
changes:
  - by: user
    do: Load the parallel module for your MPI and rebuild. For h5py, build it from source.
    apply: CC=mpicc HDF5_MPI=ON pip install --force-reinstall --no-cache-dir --no-deps --no-binary=h5py h5py
    basis: suggested
sources:
  - https://github.com/h5py/h5py/blob/master/docs/build.rst
  - https://github.com/Unidata/netcdf-c/blob/main/libdispatch/derror.c
examples: "NetCDF: Parallel operation on file opened for non-parallel access"
