title: A rank died of a bus error, usually a full shared-memory directory
weight: ending
match:
  - "Signal: Bus error (7)"
  - Non-existant physical address
  - exited on signal 7 (Bus error)
  - noticed that process rank {rank} with PID {pid} on node {node} exited on signal 7
  - phrase: "Exit code: 135"
    with_any: ["exited with non-zero status, thus causing"]
cause: A memory-mapped file could not be backed. Usually `/dev/shm` or `/tmp`, which hold Open MPI's backing files, is full. Otherwise the program or a library was replaced while running, or the job hit its memory limit.
steps:
  - do: On the node, during the job, look for a small or full file system.
    run: df -h /dev/shm ${TMPDIR:-/tmp}
changes:
  - by: user
    do: Point `TMPDIR` at a larger local disk, give containers a bigger `--shm-size`, and do not rebuild a binary that jobs are using.
    basis: reported
sources: https://www.open-mpi.org/community/lists/users/2013/06/22030.php
examples: "[cn04:5001] Signal: Bus error (7)"
