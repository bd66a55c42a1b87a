title: The linker cannot find a library
match:
  - "ld: cannot find -l{library}"
  - "ld.lld: error: unable to find library"
  - "ld.gold: error: cannot find -l{library}"
  - phrase: "cannot find -l{library}"
    with_any: [collect2, ld returned, /usr/bin/ld]
gives_way_to:
  - cuda/link-driver-library
  - cuda/headers-missing
  - slurm/headers-not-found
  - mpi/wrapper-needs-dev-library
  - mpi/not-linked
  - libfabric/configure-provider
  - loader/conda-linker
cause: No `libNAME.so` or `libNAME.a` is on the link path. The linker does not search `LD_LIBRARY_PATH`, a file such as `libNAME.so.3` alone is not enough, and `-static` needs the `.a`.
steps:
  - do: Load the library's module and see which directory and variables it provides.
    run: module show {module}
changes:
  - by: user
    do: Name the directory, for the link and for run time. With MKL or Cray LibSci, drop `-lblas -llapack` and use their own link line.
    apply: export LDFLAGS="-L{directory} -Wl,-rpath,{directory}"
    values: {directory: the folder that holds the library}
    basis: suggested
  - by: admin
    when: it is a system library
    do: Install its `-devel` or `-dev` package where people build.
    basis: suggested
  - by: user
    when: "the `ld` in the message is under a conda path"
    do: "Conda's linker does not search the system's directories. Deactivate conda for the build, or install the library in that environment."
    basis: suggested
  - by: user
    when: "it is `-lc`, `-lm` or `-lstdc++`"
    do: "Drop `-static`; clusters seldom install those static libraries."
    basis: suggested
sources: https://github.com/autotools-mirror/autoconf/blob/master/doc/autoconf.texi
examples: "/usr/bin/ld: cannot find -lfftw3: No such file or directory"
