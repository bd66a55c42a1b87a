entry: openmpi/timeout-reached
tested_on: Open MPI 5.0
scenario: 16201cf4cc1b
remedy: 0481da49d4e7
verdict: diagnosed
output: |
  --------------------------------------------------------------------------
  The user-provided time limit for job execution has been reached:

    Timeout: 1 seconds

  The job will now be aborted.  Please check your code and/or
  adjust/remove the job execution time limit (as specified by --timeout
  command line option or MPIEXEC_TIMEOUT environment variable).
  --------------------------------------------------------------------------
