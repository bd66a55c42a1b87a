title: The mpirun command lacks a program or a rank count
match:
  - No executable was specified on the {tool} command line
  - phrase: could not find anything to do
    with_any: [mpirun, mpiexec, orterun, prterun]
  - It is possible that you forgot to specify how many processes to run
  - found multiple applications specified on the command line
  - found multiple applications to be launched
  - Either the -host or -hostfile options were given, but the number
  - Unable to open the appfile
  - was given a negative number of processes to run
  - "You have specified a rank-to-node/slot mapping, but failed to provide"
cause: A piece of the command is missing. Often a shell variable such as `$NP` or `$EXE` is empty, so `-np` swallows the next word, or a line continuation is broken.
steps:
  - do: Put `set -x` above the mpirun line to see the command as it really runs.
changes:
  - by: user
    do: "Define the variable, and give each program in a `prog1 : prog2` command its own `-np`."
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/orte/tools/orterun/help-orterun.txt
examples: No executable was specified on the mpirun command line.
