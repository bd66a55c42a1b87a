title: The HDF5 file is still marked as open for writing
match:
  - "file is already open for write"
  - "to clear file consistency flag"
cause: A writer still has it open, or was killed and left the mark behind.
changes:
  - by: user
    do: Make sure that no job is writing it. Then make a copy and run `h5clear -s` on the copy; data that was not flushed is lost.
    basis: upstream
sources: https://github.com/h5py/h5py/issues/1807
examples: "OSError: Unable to open file (file is already open for write (may use <h5clear file> to clear file consistency flags))"
