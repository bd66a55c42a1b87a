title: The program needs the Fortran library of another GCC
match: "libgfortran.so.{abi}: cannot open shared object file"
cause: "`libgfortran.so.3` belongs to GCC 6 and older, `.4` to GCC 7, and `.5` to GCC 8 and later. The job has not loaded that GCC, or an OS upgrade removed it."
changes:
  - by: user
    do: Add the `module load` of that GCC to the job, or rebuild the program, or reinstall the R or Python package, with the present one. Do not link one version's name to another.
    basis: suggested
  - by: admin
    do: Install the matching `libgfortran` package on the compute nodes.
    basis: suggested
  - by: user
    when: "the program came from conda or is a downloaded binary"
    do: "Install that runtime in a conda environment (`libgfortran4` or `libgfortran5` from conda-forge) and put its `lib` in `LD_LIBRARY_PATH` for that command only, since it also shadows system libraries."
    basis: suggested
sources:
  - https://github.com/USCbiostats/slurmR/issues/36
examples: "./model: error while loading shared libraries: libgfortran.so.3: cannot open shared object file: No such file or directory"
