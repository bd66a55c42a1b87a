title: mpirun_rsh noticed that a rank had ended
role: consequence
match:
  - Error while reading PMI socket. MPI process died
  - "Unexpected End-Of-File on file descriptor {fd}. MPI process died"
  - "terminated with signal {signal} -> abort job"
  - "MPI process (rank: {rank}, pid: {pid}) exited with status"
  - Abort signaled by rank
  - "mpispawn_{number} from node {node} aborted"
cause: A rank crashed, was killed or left without MPI_Finalize, and MVAPICH2's launcher stopped the rest.
steps:
  - do: Find the first rank to end and read what it printed. Signal 9 with no message usually means that memory ran out.
changes:
  - by: user
    do: Get a backtrace on the next run.
    file: job script
    set: export MV2_DEBUG_SHOW_BACKTRACE=1
    basis: suggested
sources:
  - https://github.com/kumattau/mvapich2/blob/master/src/pm/mpirun/pmi_tree.c
  - https://github.com/kumattau/mvapich2/blob/master/src/pm/mpirun/mpispawn.c
examples: "[cn04:mpispawn_1][mtpmi_processops] Error while reading PMI socket. MPI process died?"
