title: An HDF5 call failed
role: fallback
match: "HDF5-DIAG: Error detected in HDF5"
cause: HDF5 prints its call stack from the outside in. The last numbered entry holds the reason, often with an `errno` for a missing file, a lock or a full quota.
steps:
  - do: Paste the first stack in full, and see whether the file can be read at all.
    run: h5ls {file}
sources: https://github.com/h5py/h5py/issues/370
examples: "HDF5-DIAG: Error detected in HDF5 (1.14.3) MPI-process 0:"
