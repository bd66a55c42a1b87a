title: NCCL was handed a buffer that is not on its GPU
match:
  - mismatchs with NCCL device
  - "sendbuff {address} is not a valid pointer"
  - "recvbuff {address} is not a valid pointer"
cause: Each communicator belongs to one GPU. The buffer was allocated on another, is ordinary host memory, or has been freed.
steps:
  - do: Find where the buffer is allocated, and see which device is current there.
changes:
  - by: user
    do: Call `cudaSetDevice` with the communicator's GPU before allocating, in every thread.
    basis: suggested
sources: https://github.com/NVIDIA/nccl/blob/master/src/misc/argcheck.cc
examples: "NCCL WARN AllReduce : sendbuff allocated on device 0 mismatchs with NCCL device 1"
