title: PyTorch or Horovod was built without MPI
match:
  - Distributed package doesn't have MPI built in
  - Neither MPI nor Gloo support has been built
  - MPI support has not been built
symptoms:
  - PyTorch or Horovod says that its MPI backend is not available
cause: MPI support is compiled in only if an MPI is found during the build. PyTorch's ready-made wheels have none, and Horovod leaves it out silently.
changes:
  - by: user
    when: this is PyTorch
    do: Use the `nccl` backend for GPUs or `gloo` for CPUs; mpirun or srun can still start the processes. The `mpi` backend needs a build from source.
    basis: suggested
  - by: user
    when: this is Horovod
    do: Load the MPI module and reinstall, so that a missing MPI stops the build.
    apply: HOROVOD_WITH_MPI=1 python -m pip install --force-reinstall --no-deps --no-cache-dir horovod
    basis: reported
sources:
  - https://github.com/rwth-i6/returnn/issues/1196
  - https://github.com/horovod/horovod/issues/1655
examples:
  - "RuntimeError: Distributed package doesn't have MPI built in."
  - "ValueError: MPI support has not been built."
