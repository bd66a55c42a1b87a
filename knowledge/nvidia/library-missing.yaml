title: The driver's library, libcuda or libnvidia-ml, cannot be found
match:
  - "ImportError: libcuda.so.1: cannot open shared object file"
  - "error while loading shared libraries: libnvidia-ml.so.1: cannot open shared object file"
  - "libcuda.so.1: cannot open shared object file"
  - "libcuda.so: cannot open shared object file"
  - "libnvidia-ml.so.1: cannot open shared object file"
  - "libnvidia-ml.so: cannot open shared object file"
  - "error while loading shared libraries: libcuda.so.1: cannot open shared object file"
  - NVML Shared Library Not Found
  - NVML_ERROR_LIBRARY_NOT_FOUND
  - Found no NVIDIA driver on your system
  - "couldn't find libnvidia-ml.so library in your system"
  - "CUDA driver library cannot be found"
  - "PTX JIT compiler library not found"
  - "NCCL WARN Failed to open libnvidia-ml.so.1"
  - "NCCL WARN Failed to find CUDA library"
cause: These libraries belong to the NVIDIA driver, so no CUDA module or Python package supplies them. The program is running on a node without GPUs, or in a container that was not given the host's driver.
steps:
  - do: Where the program runs, look for them. No output means that there is no driver here.
    run: hostname; /sbin/ldconfig -p | grep -E 'libcuda\.so|libnvidia-ml'
changes:
  - by: user
    do: Run on a GPU node. Start containers with `apptainer exec --nv` or `docker run --gpus all`.
    file: job script
    set: "#SBATCH --gres=gpu:1"
    basis: suggested
  - by: admin
    when: a GPU node lacks them
    do: Install the driver's compute libraries and run `ldconfig`.
    basis: suggested
sources:
  - "https://github.com/pytorch/pytorch/blob/main/c10/cuda/CUDAFunctions.cpp"
  - "https://github.com/pytorch/pytorch/issues/15048"
  - "https://github.com/numba/numba/blob/main/numba/cuda/cudadrv/driver.py"
examples:
  - "./md: error while loading shared libraries: libcuda.so.1: cannot open shared object file: No such file or directory"
  - "RuntimeError: Found no NVIDIA driver on your system. Please check that you have an NVIDIA GPU"
