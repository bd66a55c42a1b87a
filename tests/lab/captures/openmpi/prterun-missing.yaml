entry: openmpi/prterun-missing
tested_on: Open MPI 5.0
scenario: 4bab72e431e5
remedy: 2bc149391175
verdict: diagnosed
output: |
  --------------------------------------------------------------------------
  Open MPI's mpirun command could not execute the underlying prterun
  command.  The prterun command we tried to execute and the error
  message from exec() are below:

    Command: /usr/bin/prterun
    Error Message: No such file or directory
  --------------------------------------------------------------------------
