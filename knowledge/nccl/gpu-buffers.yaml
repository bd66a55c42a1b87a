title: NCCL could not allocate its own buffers on the GPU
weight: broad
match:
  - "Failed to CUDA calloc {size} bytes"
  - "Failed to CUDA calloc async {size} bytes"
  - "Failed to CUDA malloc {size} bytes"
cause: NCCL needs GPU memory for each communicator and peer, often at the first collective. Usually the framework or another process has taken it all. A "Cuda failure" line above names any other reason.
steps:
  - do: See what holds the memory. Many ranks on GPU 0 mean that the device was chosen too late.
    run: nvidia-smi
changes:
  - by: user
    do: Leave a gigabyte or two free, with a smaller batch or a lower memory fraction, and create fewer process groups.
    basis: suggested
sources: https://github.com/NVIDIA/nccl/blob/master/src/include/alloc.h
examples: "include/alloc.h:185 NCCL WARN Failed to CUDA calloc 6291456 bytes"
