entry: ucx/transport-unavailable
tested_on: MPICH 4.0
scenario: c9fe298ca3fa
remedy: 027fd466e9fe
verdict: diagnosed
output: |
  [1798897347.885851] [node01:128  :0]     ucp_context.c:1014 UCX  WARN  transport 'rc' is not available, please use one or more of: cma, mm, posix, self, shm, sm, sysv, tcp
  [1798897347.885860] [node01:128  :0]     ucp_context.c:1276 UCX  ERROR no usable transports/devices (asked rc on all devices)
  Abort(739888783): Fatal error in internal_Init: Other MPI error, error stack:
  internal_Init(59)........: MPI_Init(argc=0x7ffd7b245ddc, argv=0x7ffd7b245dd0) failed
  MPII_Init_thread(209)....:
  MPID_Init(443)...........:
  MPIDI_UCX_init_local(252):  ucx function returned with failed status(ucx_init.c 252 MPIDI_UCX_init_local No such device)
