entry: openmpi/session-directory
tested_on: Open MPI 4.1
scenario: 00143221a0fc
remedy: b0fe1e28aaf7
verdict: diagnosed
output: |
  --------------------------------------------------------------------------
  A call to mkdir was unable to create the desired directory:

    Directory: /scratch
    Error:     Permission denied

  Please check to ensure you have adequate permissions to perform
  the desired operation.
  --------------------------------------------------------------------------
  [node01:00100] [[7938,0],0] ORTE_ERROR_LOG: Error in file ../../../orte/util/session_dir.c at line 107
  [node01:00100] [[7938,0],0] ORTE_ERROR_LOG: Error in file ../../../orte/util/session_dir.c at line 346
  --------------------------------------------------------------------------
  It looks like orte_init failed for some reason; your parallel process is
  likely to abort.  There are many reasons that a parallel process can
  fail during orte_init; some of which are due to configuration or
  environment problems.  This failure appears to be an internal failure;
  here's some additional information (which may only be relevant to an
  Open MPI developer):

    orte_session_dir failed
    --> Returned value Error (-1) instead of ORTE_SUCCESS
  --------------------------------------------------------------------------
