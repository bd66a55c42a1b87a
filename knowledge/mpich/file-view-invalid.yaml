title: An MPI-IO offset or file view is invalid
match:
  - phrase: Invalid offset argument
    with_any: [MPI_File, error stack, ADIO]
  - phrase: Negative offset argument
    with_any: [MPI_File, error stack, ADIO]
  - Only an integral number of etypes can be accessed
  - Filetype must be constructed out of one or more etypes
  - Unsupported datarep passed to MPI_File_set_view
  - Only native data representation currently supported
  - "write voilates monotonically non-decreasing"
  - "Read and Write datarep conversions are currently not supported"
cause: An offset that turns negative past 2 GB was computed in a 32-bit integer. Otherwise the view's types do not fit the data, or its representation is not supported.
changes:
  - by: user
    do: Compute offsets as `MPI_Offset` (`MPI_OFFSET_KIND` in Fortran), build the file type from the view's elementary type, and use the representation `native`.
    basis: suggested
sources: https://github.com/pmodels/mpich/blob/main/src/mpi/errhan/errnames.txt
examples: "MPI_FILE_SET_VIEW(69): Filetype must be constructed out of one or more etypes"
