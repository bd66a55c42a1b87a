title: The compression filter of this file is not installed
match:
  - "Filter error: undefined filter encountered"
  - phrase: "required filter {name} is not registered"
    with_any: [H5Z, hdf5, h5py]
  - phrase: "can't open directory"
    with_any: [hdf5/lib/plugin, hdf5/plugin]
cause: The data was compressed with a plugin such as Zstandard or Blosc that this HDF5 cannot find.
steps:
  - do: See which filter the file uses.
    run: h5dump -H -p {file} | grep -A4 FILTERS
changes:
  - by: user
    do: In Python, install and import `hdf5plugin`. Otherwise name the plugins' directory.
    file: job script
    add: export HDF5_PLUGIN_PATH={directory}
    values: {directory: the folder that holds the filter's library}
    basis: suggested
sources: https://github.com/Unidata/netcdf-c/blob/main/libdispatch/derror.c
examples: "RuntimeError: NetCDF: Filter error: undefined filter encountered"
