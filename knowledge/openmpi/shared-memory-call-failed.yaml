title: A system call on Open MPI's shared-memory file failed
weight: broad
match:
  - A system call failed during shared memory initialization
  - A system call failed during vader shared memory BTL
  - A system call failed during sm BTL initialization
  - phrase: Could not create shared memory segment
    with_any: [vader, btl, Open MPI, mpirun]
  - help-opal-shmem-mmap.txt / sys call fail
cause: The `System call` line tells which. `unlink` at the end of a run, usual on macOS, is harmless. A failed `open` or `ftruncate` means that the directory is full, unwritable, or was cleaned during the job by an epilog or systemd's `RemoveIPC`. A failed `mmap` means a memory limit.
steps:
  - do: Check the directories and the limit on that node.
    run: df -h /dev/shm ${TMPDIR:-/tmp}; ulimit -v
changes:
  - by: user
    do: Use a short, node-local temporary directory.
    file: job script
    set: export TMPDIR=/tmp
    basis: reported
  - by: admin
    when: files vanish in running jobs
    do: Set `RemoveIPC=no` in logind.conf, and keep clean-up scripts away from users who still have a job on the node.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/shmem/mmap/help-opal-shmem-mmap.txt
  - https://github.com/parthenon-hpc-lab/athenapk/issues/14
examples: "A system call failed during shared memory initialization that should\nnot have."
