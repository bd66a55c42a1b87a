title: Horovod was built without MPI or for another framework version
match:
  - Horovod has not been built with MPI support
  - No op named HorovodAllreduce in defined operations
cause: Horovod compiles against the MPI, NCCL and framework that it finds when installed, and pip reuses that build from its cache.
steps:
  - do: See what it was built with.
    run: horovodrun --check-build
changes:
  - by: user
    do: Load the MPI, CUDA and NCCL modules, and build it again.
    apply: HOROVOD_WITH_MPI=1 HOROVOD_GPU_OPERATIONS=NCCL pip install --no-cache-dir --force-reinstall --no-deps horovod
    basis: upstream
sources:
  - https://github.com/horovod/horovod/blob/master/horovod/common/basics.py
  - https://github.com/horovod/horovod/blob/master/docs/troubleshooting.rst
examples: "ValueError: Horovod has not been built with MPI support. Ensure MPI is installed and reinstall Horovod"
