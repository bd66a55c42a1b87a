title: Rmpi's build cannot find Open MPI's orted
match: "Rmpi needs orted to run"
cause: Rmpi found Open MPI's headers, but `orted` is not on `PATH`. Either Open MPI's programs are not loaded, or it is Open MPI 5, which has no `orted`.
steps:
  - do: No `mpirun` means that Open MPI is not on the path. Version 5 or later explains a missing `orted`.
    run: mpirun --version; command -v orted
changes:
  - by: user
    when: there is no mpirun
    do: Load the Open MPI module, or put its `bin` folder on `PATH`, and install again.
    basis: upstream
  - by: user
    when: it is Open MPI 5 or later
    do: Name the kind and both folders, which skips the search and this check.
    values: {prefix: Open MPI's installation folder, tarball: Rmpi's source package}
    apply: R CMD INSTALL --configure-args="--with-Rmpi-type=OPENMPI --with-Rmpi-include={prefix}/include --with-Rmpi-libpath={prefix}/lib" {tarball}
    basis: upstream
sources: https://github.com/cran/Rmpi/blob/0f7ca2f8b025a65815eed8d59b8588f1cb4ac591/configure.ac
examples: "checking for orted... no\nconfigure: error: Cannot find orted. Rmpi needs orted to run."
