title: The kernel refused a shared memory segment
weight: broad
match:
  - phrase: Cannot allocate memory
    with_any: [shmget, shmat]
  - phrase: "shmget: Invalid argument"
  - phrase: "shmget failed: Invalid argument"
  - error from shmget() or shm_open()
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform, postgres]
gives_way_to: [node/sysv-ipc-exhausted, ucx/*, openmpi/*, mpich/*, mvapich/*, intelmpi/*, psm/*, libfabric/*]
cause: The segment does not fit in the job's memory or address-space limit, or exceeds `kernel.shmmax` (Invalid argument). Segments left by earlier runs hold memory until they are removed.
steps:
  - do: On the node, compare the limits with the size needed, and look for old segments with `nattch` 0.
    run: ipcs -lm; ipcs -m; ulimit -v
changes:
  - by: user
    do: Ask for more memory, or turn off the program's use of shared memory (in STAR, `--genomeLoad NoSharedMemory`).
    basis: upstream
  - by: admin
    when: the kernel's limits are below the node's memory
    do: Remove old `kernel.shmmax` and `kernel.shmall` lines from the sysctl files; the defaults are practically unlimited.
    basis: suggested
sources:
  - https://github.com/alexdobin/STAR/blob/master/source/Genome.cpp
  - https://github.com/CGATOxford/CGATPipelines/issues/53
examples: "shmget failed: Cannot allocate memory"
