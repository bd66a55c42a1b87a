title: CUDA reports an unknown error
weight: broad
match:
  - CUDA_ERROR_UNKNOWN
  - cudaErrorUnknown
  - CUDA unknown error
  - "CUDA error: unknown error"
  - cuInit returned error 999
  - "Cuda failure 999"
  - "cuda runtime error ({number}) : unknown error"
  - "cudaGetDeviceCount returned 999"
  - "Cuda failure 'unknown error'"
  - "GPUassert: unknown error"
symptoms:
  - CUDA only works after root has run a GPU program once
  - nvidia-smi works but /dev/nvidia-uvm is missing
cause: At start-up it usually means that `nvidia_uvm` is not loaded or is stuck, which nvidia-smi does not notice. In mid-run it usually means a GPU fault.
steps:
  - do: The module and device file must both exist.
    run: lsmod | grep nvidia_uvm; ls -l /dev/nvidia-uvm
changes:
  - by: admin
    when: either is missing
    do: Create them, now and at each boot.
    apply: nvidia-modprobe -u -c 0
    basis: suggested
  - by: admin
    when: both exist
    do: Look for Xid lines in `dmesg`, and reboot the drained node.
    basis: suggested
sources: [https://github.com/pytorch/pytorch/blob/main/c10/cuda/CUDAFunctions.cpp, https://github.com/AMReX-Astro/Microphysics/issues/16]
examples: "failed call to cuInit: CUDA_ERROR_UNKNOWN: unknown error"
