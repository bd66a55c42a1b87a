title: Shared memory in /dev/shm ran out
match:
  - This might be caused by insufficient shared memory
  - dataloader's workers are out of shared memory
  - "DataLoader worker (pid {pid}) is killed by signal: Bus error"
  - "/dev/shm/{name}: No space left on device"
  - "No space left on device: '/dev/shm"
  - "unable to write to file </torch_{name}>"
gives_way_to: [openmpi/*, ucx/*, mpich/*, nccl/*, psm/*]
symptoms:
  - PyTorch dataloader workers die in a container when num_workers is above zero
  - /dev/shm fills up with leftovers from earlier jobs
cause: Workers pass data through `/dev/shm`, which is small in containers and counts against the job's memory.
steps:
  - do: Watch it during the job, and look for leftovers.
    run: df -h /dev/shm; ls -l /dev/shm
changes:
  - by: user
    do: Use fewer workers (`num_workers`) or smaller batches, and ask for more memory. In Docker, raise `--shm-size`.
    basis: suggested
  - by: admin
    do: Clear ended jobs' files from `/dev/shm` in the epilog, but only when that user has no other job on the node.
    basis: suggested
sources: https://github.com/pytorch/pytorch/issues/5040
examples: "ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm)."
