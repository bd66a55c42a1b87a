entry: ucx/invalid-setting
tested_on: MPICH 4.0
scenario: 50c857584f17
remedy: a5f1d16704b3
verdict: diagnosed
output: |
  [1798897347.186204] [node01:128  :0]          parser.c:1059 UCX  ERROR Invalid value for RNDV_THRESH: 'big'. Expected: memory units: <number>[b|kb|mb|gb], "inf", or "auto"
  Abort(874106511): Fatal error in internal_Init: Other MPI error, error stack:
  internal_Init(59)........: MPI_Init(argc=0x7ffdf91c765c, argv=0x7ffdf91c7650) failed
  MPII_Init_thread(209)....:
  MPID_Init(443)...........:
  MPIDI_UCX_init_local(232):  ucx function returned with failed status(ucx_init.c 232 MPIDI_UCX_init_local Invalid parameter)

  ===================================================================================
  =   BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES
  =   PID 128 RUNNING AT node01
  =   EXIT CODE: 1
  =   CLEANING UP REMAINING PROCESSES
  =   YOU CAN IGNORE THE BELOW CLEANUP MESSAGES
  ===================================================================================
  YOUR APPLICATION TERMINATED WITH THE EXIT STRING: Hangup (signal 1)
  This typically refers to a problem with your application.
  Please see the FAQ page for debugging suggestions
