title: UCX has no room in /dev/shm
match:
  - Please check that /dev/shm or the directory you specified has more available memory
  - Not enough memory to write total of
cause: /dev/shm is small (64 MB in Docker) or full of leftover files.
steps:
  - do: Where the job runs, see its size and contents.
    run: df -h /dev/shm; ls -l /dev/shm
changes:
  - by: user
    do: Start the container with `--shm-size=4g`, or in Kubernetes mount a memory-backed emptyDir there. On a node, remove your leftover files.
    basis: upstream
sources: https://github.com/openucx/ucx/blob/master/src/uct/sm/mm/posix/mm_posix.c
examples: "mm_posix.c:138 UCX  ERROR Not enough memory to write total of 4292720 bytes. Please check that /dev/shm or the directory you specified has more available memory."
