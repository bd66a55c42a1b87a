title: The program has no code for this GPU's architecture
match:
  - no kernel image is available for execution on the device
  - cudaErrorNoKernelImageForDevice
  - CUDA_ERROR_NO_BINARY_FOR_GPU
  - is not compatible with the current PyTorch installation
  - PyTorch no longer supports this GPU because it is too old
  - cudaErrorInvalidDeviceFunction
  - phrase: invalid device function
    with_any: [cuda]
    unless: [HIP error]
  - device kernel image is invalid
  - CUDA_ERROR_INVALID_IMAGE
  - CUBLAS_STATUS_ARCH_MISMATCH
  - CUDNN_STATUS_ARCH_MISMATCH
  - "ERROR: running kernels compiled for compute capability"
  - "Rebuild this file with -gpu={target} to use NVIDIA"
  - phrase: "named symbol not found"
    with_any: ["cuda"]
  - phrase: "invalid device symbol"
    with_any: ["cuda"]
unless: HIP error
symptoms:
  - CUDA program works on the older GPUs and fails on the newest
  - kernels silently do nothing on another GPU model
cause: It was compiled for other compute capabilities than this card's. That is common on clusters with several GPU generations, and with packages that dropped old cards or predate new ones.
steps:
  - do: See the card's compute capability. Compare it with `cuobjdump --list-elf` on the binary, or `torch.cuda.get_arch_list()`.
    run: nvidia-smi --query-gpu=name,compute_cap --format=csv
changes:
  - by: user
    do: Rebuild for every GPU type that you use, with `-DCMAKE_CUDA_ARCHITECTURES="70;80;90"`, `TORCH_CUDA_ARCH_LIST`, `-gencode` or, for NVHPC, `-gpu=cc80,cc90`.
    basis: suggested
  - by: user
    when: the package is prebuilt
    do: Install a build that lists this card, or request a GPU type that it supports.
    basis: suggested
sources: ["https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html", https://github.com/nanoporetech/dorado/issues/498]
examples: "RuntimeError: CUDA error: no kernel image is available for execution on the device"
