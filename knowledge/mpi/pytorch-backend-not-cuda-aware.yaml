title: PyTorch's MPI backend cannot send GPU tensors here
match: CUDA tensor detected and the MPI used doesn't have CUDA-aware MPI support
cause: PyTorch accepts GPU tensors only when it detects a CUDA-aware Open MPI. Other libraries can be refused even if they support GPUs.
steps:
  - do: With Open MPI, see whether it was built with CUDA.
    run: ompi_info --parsable --all | grep mpi_built_with_cuda_support:value
changes:
  - by: user
    do: Pass `backend="nccl"` to `init_process_group`, or move the tensors to the CPU before communicating.
    basis: suggested
sources:
  - https://github.com/argonne-lcf/user-guides/blob/main/docs/polaris/data-science/frameworks/pytorch.md
examples: "RuntimeError: CUDA tensor detected and the MPI used doesn't have CUDA-aware MPI support"
