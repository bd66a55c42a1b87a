title: mpirun_rsh could not run the program
match:
  - "Failed to execvp() '{program}'"
  - "Without hostfile option, hostnames must be specified on command line"
  - No hostfile specified and no supported RM detected
cause: The program is not on that node, or the command line was misread. Without `-hostfile`, mpirun_rsh takes exactly `-np` host names and treats the next word as the executable.
steps:
  - do: If the name in the message is a host or an option, the command line is wrong. Otherwise check that the file exists on the compute nodes.
changes:
  - by: user
    do: Give a host file and the program's full path, as in `mpirun_rsh -np 16 -hostfile hosts $PWD/app`.
    basis: suggested
sources:
  - https://github.com/kumattau/mvapich2/blob/master/src/pm/mpirun/mpispawn.c
  - https://github.com/kumattau/mvapich2/blob/master/src/pm/mpirun/mpirun_params.c
examples: "[cn04:mpispawn_0][spawn_processes] Failed to execvp() 'solver': No such file or directory (2)"
