title: A rank crashed with a segmentation fault
weight: ending
match:
  - exited on signal 11 (Segmentation fault)
  - "Signal: Segmentation fault (11)"
  - "Signal code: Address not mapped (1)"
  - "Signal code: Invalid permissions (2)"
  - "Signal: Segmentation fault: 11"
  - noticed that process rank {rank} with PID {pid} on node {node} exited on signal 11
  - on node {node} exited on signal 11
  - phrase: "Exit code: 139"
    with_any: ["exited with non-zero status, thus causing"]
gives_way_to: openmpi/vader-crash
symptoms:
  - MPI program runs with one process but segfaults with two or more
  - parallel executable crashes at once under mpirun, the serial build is fine
  - ranks segfault in MPI_Init or the first MPI call
  - MPI code segfaults with Open MPI and runs with MPICH
  - MPI model crashes on a larger grid or fewer ranks, maybe stack size
  - code is fine on 1 MPI rank and gives a segmentation fault on 2
cause: The process touched invalid memory; Open MPI only reports it. Usual reasons are a program bug or wrong count, a small stack, or a binary built with a different MPI from the one loaded, which crashes in the first MPI call.
steps:
  - do: A crash in `MPI_Init`, `MPI_Comm_rank` or `MPI_Comm_size` suggests mixed libraries. There must be only one MPI here.
    run: ldd {program} | grep -i mpi
  - do: Otherwise rebuild with `-g -fsanitize=address` (Fortran `-g -fcheck=all`) and read the first frame of your own code, or use gdb or valgrind on a small case.
changes:
  - by: user
    when: the code has large local arrays
    do: Raise the stack limit.
    file: job script
    add: ulimit -s unlimited
    basis: reproduced
    tested_on: Open MPI 5.0
  - by: user
    when: the libraries are mixed
    do: Rebuild the program and its dependencies with the same MPI.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/util/stacktrace.c
  - https://github.com/open-mpi/ompi/blob/v5.0.8/docs/app-debug/serial-debug.rst
examples: mpirun noticed that process rank 1 with PID 0 on node cn04 exited on signal 11 (Segmentation fault).
