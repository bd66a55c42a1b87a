title: The memory of MPI ranks grows while the job runs
symptoms:
  - memory usage of MPI processes keeps growing until the job is killed
  - memory leak with Open MPI and UCX that MPICH does not show
  - RSS increases every iteration with MPI_Isend and MPI_Irecv
  - rank 0 memory climbs steadily while receiving MPI messages
  - mpi4py loop leaks memory over time
  - long MPI simulation slowly eats all the RAM on the node
  - resident memory of the ranks goes up every timestep until OOM
  - memory consumption rises with one MPI library and stays flat with another
cause: Usually requests are never completed, communicators or datatypes are never freed, or senders run ahead of a receiver, which must buffer their messages. Old UCX releases also leaked.
steps:
  - do: Sample this over time. Growth on one rank suggests a flooded receiver; on all, a leak.
    run: ps -u $USER -o pid,rss,comm --sort=-rss | head
  - do: With Open MPI, try without UCX. If the growth stops, the transport is holding the memory.
    run: mpirun --mca pml ob1 --mca btl self,vader,tcp {program}
changes:
  - by: user
    do: Finish every `MPI_Isend` and `MPI_Irecv` with a wait or a successful test, free what you create in loops, and slow the senders with an occasional `MPI_Ssend` or barrier.
    basis: suggested
  - by: user
    when: the transport holds the memory
    do: Use an MPI module built on a newer UCX, or on libfabric.
    basis: reported
sources:
  - https://github.com/open-mpi/ompi/issues/8561
  - https://github.com/openucx/ucx/issues/2921
  - https://github.com/ARCHER2-HPC/archer2-docs/blob/main/docs/known-issues/index.md
