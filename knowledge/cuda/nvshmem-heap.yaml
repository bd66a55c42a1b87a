title: NVSHMEM's symmetric heap is full
match:
  - nvshmem malloc failed
  - NVSHMEM symmetric size can be increased using
cause: The program's `nvshmem_malloc` calls add up to more than the heap reserved on each GPU.
changes:
  - by: user
    do: Reserve more.
    file: job script
    set: export NVSHMEM_SYMMETRIC_SIZE={size}
    values: {size: "what one rank allocates in all, such as 8G; it must fit on the GPU"}
    basis: upstream
sources: https://github.com/NVIDIA/nvshmem/blob/devel/src/host/mem/mem_heap.cpp
examples: "nvshmem malloc failed (hint: check if total allocation has exceeded NVSHMEM symmetric size = 1073741824"
