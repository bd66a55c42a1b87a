title: MPI ran out of shared memory in /dev/shm
weight: broad
match:
  - "EXIT STRING: Bus error"
  - "KILLED BY SIGNAL: 7 (Bus error)"
  - phrase: "EXIT CODE: 135"
    with_any: [BAD TERMINATION]
  - phrase: "EXIT CODE: 7"
    with_any: [BAD TERMINATION]
  - phrase: unable to allocate shared memory
    with_any: [error stack, MPIDU_shm, MPIDU_Init_shm, MPID_nem]
  - rank {rank} died from signal 7
  - "exit status of rank {rank}: killed by signal 7"
  - phrase: unable to resize the shared memory object
    with_any: [error stack, MPID]
cause: Ranks on a node talk through /dev/shm, and a bus error follows when it is full; Docker gives it only 64 MB. Replacing the executable while it runs also gives a bus error.
steps:
  - do: Where the job runs, see the size of /dev/shm and what earlier jobs left there.
    run: df -h /dev/shm; ls -l /dev/shm
changes:
  - by: user
    when: it runs in a container
    do: Start the container with more shared memory, such as `docker run --shm-size=4g`.
    basis: upstream
  - by: user
    when: it runs on a node
    do: Remove your own leftover files from /dev/shm and ask for more memory, since these pages count against the job.
    basis: suggested
sources: https://github.com/pmodels/mpich/blob/main/doc/wiki/faq/Frequently_Asked_Questions.md
examples: "YOUR APPLICATION TERMINATED WITH THE EXIT STRING: Bus error (signal 7)"
