title: There is too little space for Open MPI's shared memory
match:
  - It appears as if there is not enough space for
  - not enough space for {path} (the shared-memory backing
  - help-opal-shmem-mmap.txt / target full
symptoms:
  - Open MPI crashes in docker with more ranks, /dev/shm is only 64 MB
  - vader_segment files pile up and fill /dev/shm
  - MPI tests crash inside docker with more ranks but pass on the host
  - Open MPI in a container dies with a bus error, /dev/shm is 64 MB
  - large MPI_Win_allocate_shared windows crash the run
cause: Shared-memory segments and windows are files in `/dev/shm` (older versions use `/tmp`). It is small, 64 MB by default in Docker, or filled by leftovers of killed jobs.
steps:
  - do: On the node, see its size and what fills it.
    run: df -h /dev/shm /tmp; ls -l /dev/shm
changes:
  - by: user
    do: Start the container with a larger `--shm-size`, remove your own stale files, or point `osc_sm_backing_directory` and `btl_vader_backing_directory` at a larger local disk.
    basis: suggested
  - by: admin
    do: Enlarge the tmpfs, and clean it between jobs.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/shmem/mmap/help-opal-shmem-mmap.txt
  - https://github.com/open-mpi/ompi/blob/v5.0.8/docs/tuning-apps/networking/shared-memory.rst
examples: It appears as if there is not enough space for /tmp/ompi.cn04.1001/shared_window_4.cn04 (the shared-memory backing
