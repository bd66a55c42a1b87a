entry: openmpi/executable-not-found
tested_on: Open MPI 5.0
scenario: bd1f1c202427
remedy: be180e2f8b26
verdict: diagnosed
output: |
  --------------------------------------------------------------------------
  prterun was unable to find the specified executable file, and therefore did
  not launch the job.  This error was first reported for process rank
  0; it may have occurred for other processes as well.

  NOTE: A common cause for this error is misspelling a prterun command
     line parameter option (remember that prterun interprets the first
     unrecognized command line token as the executable).

     Node:       node01
     Executable: solver
  --------------------------------------------------------------------------
