title: Intel MPI could not copy a message directly from another rank
match: cma_read_nbytes == size
cause: The kernel's cross-memory copy returned less than was asked. The buffer is in GPU memory or too short, or a container forbids the call.
changes:
  - by: user
    when: the program passes GPU buffers
    file: job script
    set: export I_MPI_OFFLOAD=1
    basis: suggested
  - by: user
    when: it does not
    do: Check the buffer's length, then bypass Intel's shared-memory transport.
    file: job script
    set: export I_MPI_FABRICS=ofi
    basis: suggested
sources: https://github.com/oneapi-src/distributed-ranges/issues/612
examples: "Assertion failed in file ../../src/mpid/ch4/shm/posix/eager/include/intel_transport_recv.h at line 1175: cma_read_nbytes == size"
