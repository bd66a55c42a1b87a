title: Python's multiprocessing cannot use /dev/shm
weight: broad
match:
  - phrase: Permission denied
    with_all: [_multiprocessing.SemLock]
  - phrase: Function not implemented
    with_all: [_multiprocessing.SemLock]
  - phrase: Read-only file system
    with_all: [_multiprocessing.SemLock]
  - joblib will operate in serial mode
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform, /var/task, /var/lang]
cause: Locks and queues are semaphores in `/dev/shm`, which on this node or in this container is missing or not writable.
steps:
  - do: It should be a writable tmpfs with mode `drwxrwxrwt`.
    run: ls -ld /dev/shm; findmnt /dev/shm
changes:
  - by: user
    do: In a container, bind `/dev/shm`. Otherwise report the node.
    basis: suggested
  - by: admin
    do: Mount a tmpfs there with `mode=1777`, and check that no prolog or epilog changes it.
    basis: suggested
sources: https://github.com/joblib/joblib/blob/main/joblib/_multiprocessing_helpers.py
examples: |-
  sl = self._semlock = _multiprocessing.SemLock(
  PermissionError: [Errno 13] Permission denied
