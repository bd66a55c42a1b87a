title: A rank was ended by a signal
role: consequence
match:
  - noticed that process rank {rank} with PID {pid} on node {node} exited on signal
  - noticed that job rank {rank} with PID
  - "*** Process received signal ***"
  - "Signal: Aborted (6)"
cause: Signal 6 means that the program aborted itself, after a failed assertion, an uncaught exception or heap corruption. Signals 15 and 2 came from the scheduler or a user, and 24 and 25 are CPU-time and file-size limits.
steps:
  - do: Read the message just before the backtrace, and the scheduler's reason for ending the job.
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/orte/tools/orterun/help-orterun.txt
examples: mpirun noticed that process rank 4 with PID 0 on node cn04 exited on signal 6 (Aborted).
