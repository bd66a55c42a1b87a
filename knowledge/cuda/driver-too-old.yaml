title: The NVIDIA driver is older than the program's CUDA, or absent
match:
  - CUDA driver version is insufficient for CUDA runtime version
  - cudaErrorInsufficientDriver
  - The NVIDIA driver on your system is too old
  - API call is not supported in the installed CUDA driver
  - cudaErrorCallRequiresNewerDriver
  - "cudaGetDeviceCount returned 35"
  - "CUDA Driver version found is {found}. Minimum requirement is"
  - "One-sided RMA requires CUDA driver"
symptoms:
  - CUDA build works on some GPU nodes but not those with older drivers
cause: The program was built with a newer CUDA than the node's driver supports. The runtime says the same where there is no driver at all, as on a login node or in a container without `--nv`.
steps:
  - do: Run this where the program runs. Its "CUDA Version" is the newest that the driver supports. If it fails, there is no driver here.
    run: nvidia-smi
changes:
  - by: user
    do: Load a CUDA module, or install a build of the package, for that CUDA version or an older one.
    basis: upstream
  - by: admin
    do: Update the driver, or provide the `cuda-compat` package on data-centre GPUs.
    basis: suggested
  - by: user
    when: "pip or conda installed the package"
    do: "They bring their own CUDA, often the newest, and a loaded module does not replace it. Compare `torch.version.cuda` or `conda list cuda` with the driver, and reinstall an older build (with conda, pin `cuda-version`)."
    basis: suggested
  - by: user
    when: "the driver is new enough"
    do: "Take any `stubs` or old `compat` directory out of `LD_LIBRARY_PATH`, and start containers with `--nv`."
    basis: suggested
sources:
  - https://github.com/pytorch/pytorch/blob/main/c10/cuda/CUDAFunctions.cpp
  - https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html
  - https://github.com/NVIDIA/nccl/blob/master/src/misc/cudawrap.cc
examples: "cudaGetDeviceCount failed: CUDA driver version is insufficient for CUDA runtime version"
