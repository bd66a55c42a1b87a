title: Only rank 0 gets standard input
symptoms:
  - MPI program hangs reading from stdin with scanf, cin or read
  - only rank 0 receives the input I redirect into mpirun
  - python input or pdb does not work under mpiexec
  - keyboard input never reaches the other MPI ranks
  - interactive MPI program never sees what I type
cause: mpirun passes its input to rank 0 alone. Other ranks that read it see end of file or wait, and a prompt may not appear because output is buffered.
changes:
  - by: user
    do: Read on rank 0 and broadcast, or pass the input as a file name. Flush after printing a prompt.
    basis: suggested
  - by: user
    when: you want an interactive debugger on each rank
    do: Give each its own terminal, as in `mpirun -n 2 xterm -e gdb ./program`.
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/v5.0.8/docs/man-openmpi/man1/mpirun.1.rst
