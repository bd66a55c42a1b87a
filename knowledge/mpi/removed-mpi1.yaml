title: The code uses MPI-1 names that have been removed
match:
  - phrase: was removed in MPI-3.0
    unless: [instead. continuing]
  - "'MPI_UB' undeclared"
  - "'MPI_LB' undeclared"
  - undefined reference to `MPI_Address
  - undefined reference to `MPI_Type_struct
  - undefined reference to `MPI_Type_extent
  - undefined reference to `MPI_Type_hvector
  - undefined reference to `MPI_Errhandler_set
cause: Open MPI 4 and later no longer declare routines that MPI-3 deleted.
changes:
  - by: user
    do: Update the package, or rename the calls to `MPI_Get_address`, `MPI_Type_create_struct`, `MPI_Type_get_extent`, `MPI_Type_create_hvector` and `MPI_Comm_set_errhandler`. Replace `MPI_UB` with `MPI_Type_create_resized`. Some argument types change too.
    basis: upstream
  - by: admin
    do: Offer a build configured with `--enable-mpi1-compatibility`.
    basis: upstream
sources: https://github.com/open-mpi/ompi/blob/v5.0.8/docs/building-apps/removed-mpi-constructs.rst
examples: "error: static assertion failed: \"MPI_Type_struct was removed in MPI-3.0.  Use MPI_Type_create_struct instead.\""
