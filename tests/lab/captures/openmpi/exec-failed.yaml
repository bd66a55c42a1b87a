entry: openmpi/exec-failed
tested_on: Open MPI 4.1
scenario: 5a25b3690e2f
remedy: 4673c18ec39a
verdict: diagnosed
output: |
  --------------------------------------------------------------------------
  Open MPI tried to fork a new process via the "execve" system call but
  failed.  Open MPI checks many things before attempting to launch a
  child process, but nothing is perfect. This error may be indicative
  of another problem on the target host, or even something as silly as
  having specified a directory for your application. Your job will now
  abort.

    Local host:        node01
    Working dir:       /home/alice
    Application name:  ./step.sh
    Error:             Exec format error
  --------------------------------------------------------------------------
  --------------------------------------------------------------------------
  mpirun was unable to start the specified application as it encountered an
  error:

  Error code: -125
  Error name: The specified application failed to start
  Node: node01

  when attempting to start process rank 0.
  --------------------------------------------------------------------------
  [node01:00124] 1 more process has sent help message help-orte-odls-default.txt / execve error
  [node01:00124] Set MCA parameter "orte_base_help_aggregate" to 0 to see all help / error messages
  2 total processes failed to start
