title: mpirun_rsh could not start its helper on every node
weight: broad
match: Error in init phase, aborting
cause: Some `mpispawn` helpers never connected back. Usually ssh needs a password, a host name does not resolve, or MVAPICH is not at the same path on every node.
steps:
  - do: For each host in the host file, this must print a path without asking anything.
    run: ssh -o BatchMode=yes {node} ls "$(dirname "$(which mpirun_rsh)")/mpispawn"
changes:
  - by: user
    do: Set up ssh keys between the nodes and correct the host file, or use the scheduler's own launcher.
    basis: suggested
sources: https://github.com/kumattau/mvapich2/blob/master/src/pm/mpirun/mpirun_rsh.c
examples: "[cn01:mpirun_rsh][child_handler] Error in init phase, aborting! (1/2 mpispawn connections)"
