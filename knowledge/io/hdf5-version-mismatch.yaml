title: The HDF5 library is not the version that the program was built with
match:
  - "HDF5 library version mismatched error"
  - "The HDF5 header files used to compile this application do not match"
  - "Headers are {built}, library is"
  - "h5py is running against HDF5"
cause: Another HDF5, from a module, conda or the system, is found before the one whose headers were used.
steps:
  - do: See which library is loaded.
    run: ldd {program} | grep hdf5
changes:
  - by: user
    do: Load the build's HDF5 module and fix `LD_LIBRARY_PATH`, or recompile the program (or reinstall h5py) against the present one. `HDF5_DISABLE_VERSION_CHECK` only hides it and risks corrupt data.
    basis: upstream
sources: https://github.com/h5py/h5py/issues/853
examples: "Warning! ***HDF5 library version mismatched error***"
