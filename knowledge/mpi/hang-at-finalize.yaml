title: An MPI job finishes its work but does not exit
symptoms:
  - MPI program prints its final results but hangs in MPI_Finalize and never exits
  - mpirun does not return after the calculation has finished
  - MPI runs finish their work and then hang in MPI_Finalize until the time limit
cause: "`MPI_Finalize` waits for all ranks. One has not reached it, a request was never completed, or a background child still holds the job's output open."
steps:
  - do: See which processes remain, and take a backtrace of one.
    run: ps -u $USER -o pid,stat,pcpu,cmd; gdb -batch -ex bt -p {pid}
changes:
  - by: user
    do: Complete every non-blocking call, tell workers to stop, disconnect spawned communicators, and end child processes before finalising.
    basis: suggested
  - by: user
    when: even a hello-world program hangs there
    do: The MPI library or its network layer is at fault. Try another version of the MPI module, and tell the administrators.
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/v5.0.8/docs/app-debug/serial-debug.rst
