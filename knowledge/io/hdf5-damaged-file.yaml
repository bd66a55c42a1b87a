title: The HDF5 or netCDF file is incomplete or damaged
match:
  - "truncated file: eof ="
  - "file signature not found"
  - "bad object header version number"
  - "wrong B-tree signature"
  - "incorrect metadata checksum after all read attempts"
  - "File likely truncated or possibly corrupted"
symptoms:
  - HDF5 or netCDF output cannot be opened after the job hit its walltime
  - checkpoint h5 file is corrupt since the run was killed while writing
cause: The writer was killed or hit a quota before closing it, several processes wrote it at once, a copy was cut short, or it is not HDF5 at all.
steps:
  - do: Check the type and size, and whether the job that wrote it has ended well.
    run: file {file}; ls -l {file}
changes:
  - by: user
    do: Copy or generate it again. Give each process its own file, and write checkpoints to a temporary name that you rename once closed.
    basis: suggested
sources:
  - https://github.com/sjteresi/TE_Density/issues/149
  - https://github.com/h5py/h5py/issues/1488
examples: "OSError: Unable to open file (truncated file: eof = 4096, sblock->base_addr = 0, stored_eof = 918272)"
