title: NCCL has too little shared memory
match:
  - Error while creating shared memory segment
  - failed to extend /dev/shm/nccl
  - "NCCL WARN Call to posix_fallocate failed"
  - "NCCL WARN posix_fallocate failed"
  - failed to create shared memory file /dev/shm/nccl
  - "NCCL WARN Error: failed to create shared memory file"
cause: NCCL keeps buffers in /dev/shm, which is full or small. Docker gives it 64 MB by default.
steps:
  - do: See its size inside the job or container.
    run: df -h /dev/shm
changes:
  - by: user
    do: Give Docker `--shm-size=1g` or more. On a bare node, remove your own leftover files there.
    basis: upstream
sources: https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/runtime_and_mpi_issues.rst
examples: "NCCL WARN Error while creating shared memory segment /dev/shm/nccl-Ab12Cd (size 9637888)"
