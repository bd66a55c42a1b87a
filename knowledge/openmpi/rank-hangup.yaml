title: The job was ended by a hang-up signal
match: exited on signal 1 (Hangup)
cause: SIGHUP usually comes when the terminal or ssh session that started mpirun closes. `nohup` may not protect the ranks, since Open MPI resets their signal handling.
changes:
  - by: user
    do: Submit it as a batch job, or start it inside `tmux` or with `setsid`, with input from `/dev/null`.
    basis: suggested
sources: https://www.open-mpi.org/community/lists/users/2015/03/26453.php
examples: mpirun noticed that process rank 0 with PID 912 on node cn04 exited on signal 1 (Hangup).
