title: A shared library is not on the loader's search path
match:
  - "error while loading shared libraries: {library}: cannot open shared object file"
  - "error while loading shared libraries"
  - phrase: "cannot open shared object file"
    with_any: [ImportError, OSError, "Can't load", Invalid MEX, UnsatisfiedLinkError, could not load library, unable to load shared object, Original error was, LoadError]
  - phrase: "ImportError: {library}: cannot open shared object file"
unless: [node_modules, npm ERR, django, flask, gunicorn, uvicorn, kubelet, CrashLoopBackOff, Runtime.ImportModuleError, heroku]
gives_way_to:
  - rocm/not-loaded
  - slurm/spank-plugin-skipped
  - slurm/spank-plugin-load-failed
  - slurm/libslurm-missing
  - slurm/lua-library-missing
  - pbs/library-not-found
  - mvapich/verbs-library-missing
  - gridengine/drmaa-library-not-found
  - openmpi/daemon-library-missing
  - cuda/toolkit-library-missing
  - nccl/not-installed
  - mpi/cxx-bindings-removed
  - mpi/library-not-found
  - mpi/mpi4py-no-runtime
  - nvidia/library-missing
  - mpich/proxy-missing
  - mpi/wrapper-needs-dev-library
  - python/opengl-missing
  - loader/intel-runtime-not-found
  - loader/damaged-library
  - loader/wrong-elf-class
  - loader/cannot-map-segment
  - loader/mixed-glibc
  - loader/gfortran-runtime-missing
  - r/package-needs-rebuild
symptoms:
  - program starts in my shell but cannot find its shared libraries in jobs
cause: The program needs a library that this node cannot find. Usually a module that was loaded for the build is not loaded in the job, or the library is installed on the login node only.
steps:
  - do: Run this inside a job. Each `not found` line is a missing library; the same command where it works shows its directory.
    run: ldd {program}
changes:
  - by: user
    do: Put the same `module load` lines in the job as you built with, or name the directory. For ranks started over ssh, pass it on (`mpirun -x LD_LIBRARY_PATH`).
    file: job script
    add: export LD_LIBRARY_PATH={directory}:$LD_LIBRARY_PATH
    values: {directory: the folder that holds the library}
    basis: reproduced
    tested_on: glibc 2.41
  - by: user
    when: only another version of the library exists
    do: Rebuild against it, with `-Wl,-rpath,DIR` so the path is remembered. Do not link one version's name to another.
    basis: suggested
  - by: admin
    when: it is a system library
    do: Install its package on the compute nodes, or list its directory in `/etc/ld.so.conf.d/` and run `ldconfig`.
    basis: suggested
  - by: user
    when: "the program came from conda or runs in a container"
    do: "Install the version that the file name asks for into that environment or image. For Bioconda packages, recreate the environment with conda-forge first and strict channel priority."
    basis: suggested
sources:
  - https://github.com/bminor/glibc/blob/master/elf/dl-load.c
  - https://github.com/USCbiostats/slurmR/issues/36
examples:
  - "./solver: error while loading shared libraries: libfftw3.so.3: cannot open shared object file: No such file or directory"
  - "ImportError: libnetcdf.so.19: cannot open shared object file: No such file or directory"
