title: A binary file does not have the layout that the Fortran program expects
match:
  - "I/O past end of record on unformatted file"
  - "Unformatted file structure has been corrupted"
  - "Corrupt unformatted sequential file"
  - "Non-existing record number"
  - "attempt to read/write past end of record"
cause: The file is cut short, or was written with another grid, precision, byte order or program version.
changes:
  - by: user
    do: Regenerate it with the same build and settings. For big-endian data and gfortran, set this.
    file: job script
    add: export GFORTRAN_CONVERT_UNIT=big_endian
    basis: suggested
sources: https://github.com/gcc-mirror/gcc/blob/02183b453439daa65fc2bb205afef9428f106023/libgfortran/runtime/error.c
examples: "Fortran runtime error: I/O past end of record on unformatted file"
