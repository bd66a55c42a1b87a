title: PyTorch or Horovod was built without MPI
formerly: nccl/horovod-build
match:
  - Distributed package doesn't have MPI built in
  - Neither MPI nor Gloo support has been built
  - MPI support has not been built
  - Horovod has not been built with MPI support
symptoms:
  - PyTorch or Horovod says that its MPI backend is not available
cause: MPI support is compiled in only if an MPI is found during the build. PyTorch's ready-made wheels have none, and Horovod leaves it out silently.
steps:
  - do: For Horovod, MPI should be ticked among the controllers.
    run: horovodrun --check-build
changes:
  - by: user
    when: this is PyTorch
    do: Use the `nccl` backend for GPUs or `gloo` for CPUs; mpirun or srun can still start the processes. The `mpi` backend needs a build from source.
    basis: suggested
  - by: user
    when: this is Horovod
    do: Load the MPI module and reinstall, so that a missing MPI stops the build. For GPUs, also load CUDA and NCCL and set `HOROVOD_GPU_OPERATIONS=NCCL`.
    apply: HOROVOD_WITH_MPI=1 python -m pip install --force-reinstall --no-deps --no-cache-dir horovod
    basis: upstream
sources:
  - https://github.com/horovod/horovod/blob/master/docs/install.rst
  - https://github.com/horovod/horovod/blob/master/horovod/runner/launch.py
  - https://github.com/rwth-i6/returnn/issues/1196
examples:
  - "RuntimeError: Distributed package doesn't have MPI built in."
  - "ValueError: MPI support has not been built."
