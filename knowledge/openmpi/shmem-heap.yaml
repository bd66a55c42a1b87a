title: OpenSHMEM could not allocate its symmetric heap
match:
  - plugin in the "sshmem" framework failed to
  - Decrease the symmetric heap area
cause: Every process maps a heap of the same size at the same address. The node has too little memory or shared memory for them all, or that address is taken.
changes:
  - by: user
    do: Pass a smaller `-x SHMEM_SYMMETRIC_HEAP_SIZE=`, or run fewer processes on each node. If the size is modest, try `--mca sshmem mmap --mca sshmem_base_start_address 0`.
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v5.0.8/oshmem/mca/sshmem/base/help-oshmem-sshmem.txt
  - https://github.com/open-mpi/ompi/blob/v5.0.8/oshmem/mca/sshmem/mmap/help-oshmem-sshmem-mmap.txt
examples: "The OpenSHMEM \"(mmap)\" plugin in the \"sshmem\" framework failed to\nallocate a shared memory segment via the system call."
