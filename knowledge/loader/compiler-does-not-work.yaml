title: The build's first test of the compiler failed
weight: broad
match:
  - "compiler cannot create executables"
  - "is not able to compile a simple test program"
  - "cannot run C compiled programs"
  - "no acceptable C compiler found in $PATH"
  - "No CMAKE_{language}_COMPILER could be found"
  - "is not a full path and was not found in the PATH"
  - "error trying to exec 'cc1plus'"
  - "cannot find crt1.o"
  - "Cannot run executables created with {language}. If this machine uses a batch system"
  - "UNABLE to EXECUTE BINARIES for"
  - "cannot compute suffix of object files"
  - "cannot compute suffix of executables"
  - "linking to Fortran libraries from C fails"
cause: The compiler is missing on this node, was given a flag that it rejects, or makes programs that cannot start here. This message hides the real one.
steps:
  - do: Read the error after the failed test; earlier ones about `-V` or `-qversion` are normal. CMake prints it under its own message.
    run: grep -A15 -e 'compiler works' -e 'are cross compiling' config.log
changes:
  - by: user
    do: On a login or build node, run `module purge`, load one compiler, set `CC`, `CXX` and `FC`, clear stray `CFLAGS` and `LDFLAGS`, and configure in an empty directory.
    basis: suggested
  - by: user
    when: "the log names a conda path"
    do: "Conda's compilers and linker are shadowing the site's. Run `conda deactivate` until no environment is active, then configure again."
    basis: suggested
  - by: user
    when: "the test program links but cannot run"
    do: "Load the module that holds the library named in the log. If `CC` is an MPI wrapper, check with `mpicc -show` that the compiler behind it is loaded."
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/issues/12492
  - https://github.com/Kitware/CMake/blob/master/Modules/CMakeTestCCompiler.cmake
  - https://github.com/petsc/petsc/blob/main/doc/install/install.md
examples:
  - "configure: error: C compiler cannot create executables"
  - "Cannot run executables created with FC. If this machine uses a batch system"
