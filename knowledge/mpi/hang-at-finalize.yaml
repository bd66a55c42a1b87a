title: An MPI job finishes its work but does not exit
symptoms:
  - MPI program prints its final results but hangs in MPI_Finalize and never exits
  - mpirun does not return after the calculation has finished
  - MPI runs finish their work and then hang in MPI_Finalize until the time limit
  - MPI run completes all its work, then sits there until walltime
  - simulation is done and output written but the MPI processes never terminate
  - ranks get stuck in MPI_Finalize, even in a trivial test
  - mpiexec hangs at the end and I have to press ctrl-C
  - mpi4py script reaches the last line but hangs on exit
  - MPI job keeps running after the last time step, hanging at shutdown
  - Spectrum MPI or Intel MPI intermittently hangs in finalize
  - MPI application printed its final summary but the job stays running
  - mpirun never gives the prompt back after the program ends
  - MPI tests pass and then time out during teardown
  - MPICH processes stay alive after the work is finished and ctest times out
  - MPI code prints its timing summary but remains until the scheduler kills it
cause: "`MPI_Finalize` waits for all ranks. Usually one has not reached it, a request or window was left open, a child process still holds the job's output, or the MPI release has a bug in closing its network."
steps:
  - do: Run an MPI hello world the same way. If it hangs too, the library is at fault and not your code.
  - do: See which processes remain, and take a backtrace of one. A rank outside `MPI_Finalize` is the one that the others wait for.
    run: ps -u $USER -o pid,stat,pcpu,cmd; gdb -batch -ex bt -p {pid}
changes:
  - by: user
    when: only your program hangs
    do: Wait for every non-blocking call, free windows, close MPI files, tell workers to stop, disconnect spawned communicators and end child processes before finalising.
    basis: suggested
  - by: user
    when: hello world hangs too
    do: Load a newer release of the MPI library and rebuild. Open MPI 4.0 over UCX and Spectrum MPI 10.2.0.10 had such bugs.
    basis: reported
  - by: user
    when: it is MPICH on a laptop or behind a VPN
    file: job script
    set: export FI_PROVIDER=tcp
    basis: reported
sources:
  - https://github.com/E3SM-Project/E3SM/issues/2847
  - https://github.com/pmodels/mpich/issues/6856
  - https://github.com/open-mpi/ompi/issues/10475
