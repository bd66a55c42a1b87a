title: The compiler cannot find a header file
match:
  - phrase: "fatal error: {header}: No such file or directory"
    with_any: ["#include", compilation terminated]
  - "catastrophic error: cannot open source file"
  - "Can't open included file"
  - "Cannot open included file"
  - "error: {header}.h: No such file or directory"
  - "error: {header}.hpp: No such file or directory"
  - "error #5102: Cannot open include file"
gives_way_to:
  - mpi/*
  - loader/compiler-too-old
  - python/headers-missing
  - rocm/not-loaded
  - slurm/headers-not-found
  - infiniband/libraries-missing
  - cuda/headers-missing
  - nccl/not-installed
unless: [node_modules, npm ERR, django, flask, gunicorn, uvicorn, kubelet, CrashLoopBackOff, Runtime.ImportModuleError, heroku]
cause: The library's module is not loaded or does not set the include path. If a standard header such as `stdio.h` is missing, this node has no development packages.
steps:
  - do: Find the library's directory in its module.
    run: module show {module}
changes:
  - by: user
    do: Build on a login or build node, with the module loaded and its directory named. Fortran needs `-I` in `FFLAGS`.
    apply: export CPATH={directory}:$CPATH
    values: {directory: the library's include folder}
    basis: suggested
sources:
  - https://github.com/ornladios/ADIOS2/issues/1655
  - https://github.com/geoschem/geos-chem-shared-docs/blob/main/supplemental-guides/error-guide.rst
examples:
  - "io.c:3:10: fatal error: hdf5.h: No such file or directory\ncompilation terminated."
  - "io.F90(12): error #5102: Cannot open include file 'netcdf.inc'"
