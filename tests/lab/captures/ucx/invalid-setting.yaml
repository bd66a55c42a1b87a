entry: ucx/invalid-setting
tested_on: MPICH 4.0
scenario: 50c857584f17
remedy: a5f1d16704b3
verdict: diagnosed
output: |
  [1798896139.473348] [node01:127  :0]          parser.c:1059 UCX  ERROR Invalid value for RNDV_THRESH: 'big'. Expected: memory units: <number>[b|kb|mb|gb], "inf", or "auto"
  Abort(471453327): Fatal error in internal_Init: Other MPI error, error stack:
  internal_Init(59)........: MPI_Init(argc=0x7fff3c488d2c, argv=0x7fff3c488d20) failed
  MPII_Init_thread(209)....:
  MPID_Init(443)...........:
  MPIDI_UCX_init_local(232):  ucx function returned with failed status(ucx_init.c 232 MPIDI_UCX_init_local Invalid parameter)
