title: OpenBLAS could not start a thread for every core
match:
  - "blas_thread_init: pthread_create failed"
  - "blas_thread_init: RLIMIT_NPROC"
  - "ensure that your address space and process count limits are big enough"
symptoms:
  - importing numpy fails or hangs on the login node with many cores
cause: On loading, as in `import numpy`, OpenBLAS starts a thread for each core. That exceeded your limit on processes or virtual memory, which is low on login nodes.
steps:
  - do: Compare the limit with the threads that you already have.
    run: ulimit -u; ps -L -u $USER | wc -l
changes:
  - by: user
    do: Cap the threads before the program starts, at 1 or at the CPUs of each task.
    file: job script
    set: |
      export OPENBLAS_NUM_THREADS=1
      export OMP_NUM_THREADS=1
    basis: upstream
  - by: admin
    when: "it runs in Docker and the limits are high"
    do: "An old Docker or libseccomp refuses the `clone3` call of newer images. Upgrade them, or use an image with an older base."
    basis: suggested
sources:
  - https://github.com/OpenMathLib/OpenBLAS/blob/develop/driver/others/blas_server.c
  - https://github.com/PGScatalog/pgsc_calc/issues/230
examples: "OpenBLAS blas_thread_init: pthread_create failed for thread 31 of 128: Resource temporarily unavailable"
