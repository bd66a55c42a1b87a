title: mpirun could not decode an error message from a rank
role: consequence
match: Data unpack would read past end of buffer in file {path...} show_help.c
cause: A rank sent a warning or error that mpirun failed to unpack, a known fault of some Open MPI 4 builds. What matters is the message that was being sent.
steps:
  - do: Have each rank print its messages itself.
    run: mpirun --mca orte_base_help_aggregate 0 {program}
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/orte/util/show_help.c
examples: "[cn04:7001] [[911,0],0] ORTE_ERROR_LOG: Data unpack would read past end of buffer in file util/show_help.c at line 501"
