title: A compatibility libcuda is loaded on a GPU that does not allow it
match: [forward compatibility was attempted on non supported HW, CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE, cudaErrorCompatNotSupportedOnDevice]
cause: libcuda is newer than the kernel module, which only data-centre GPUs accept. It comes from a container's `compat` directory, or from a driver update with no reboot.
steps:
  - do: If this reports a version mismatch, the node needs a reboot.
    run: nvidia-smi
changes:
  - by: user
    when: nvidia-smi works
    do: Take `/usr/local/cuda/compat` off the library path, or use an image whose CUDA the driver supports.
    basis: suggested
sources: "https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html"
examples: "Error 804: forward compatibility was attempted on non supported HW"
