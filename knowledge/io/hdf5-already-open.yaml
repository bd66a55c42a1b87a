title: The program still has the HDF5 file open
match: "unable to truncate a file which is already open"
cause: The same process opened the file earlier and did not close it, as after an exception in a notebook.
changes:
  - by: user
    do: Close the earlier handle or restart the kernel, and open files with `with h5py.File(...)`.
    basis: suggested
sources: https://github.com/h5py/h5py/blob/master/docs/high/file.rst
examples: "OSError: Unable to create file (unable to truncate a file which is already open)"
