title: A pthreads build of OpenBLAS is called from OpenMP threads
weight: warning
match: "Detect OpenMP Loop and this application may hang"
symptoms:
  - OpenMP program hangs inside OpenBLAS calls
cause: The two kinds of threads do not know of each other, so they oversubscribe the cores and can deadlock.
changes:
  - by: user
    do: Keep OpenBLAS to one thread, or use a build made with `USE_OPENMP=1`.
    file: job script
    set: export OPENBLAS_NUM_THREADS=1
    basis: upstream
sources: https://github.com/OpenMathLib/OpenBLAS/blob/develop/driver/others/blas_server.c
examples: "OpenBLAS Warning : Detect OpenMP Loop and this application may hang. Please rebuild the library with USE_OPENMP=1 option."
