entry: libfabric/no-provider
tested_on: MVAPICH 4.1
scenario: 0ff85d0e860a
remedy: 03b2d4175ec3
verdict: diagnosed
output: |
  Abort(472508815): Fatal error in internal_Init: Other MPI error, error stack:
  internal_Init(70)..........: MPI_Init(argc=0x7ffe4e2a10dc, argv=0x7ffe4e2a10d0) failed
  MPII_Init_thread(263)......:
  MPID_Init(566).............:
  MPIDI_OFI_init_local(781)..:
  MPIDI_OFI_find_provider(84):
  find_provider(126).........: OFI call getinfo failed (default nic=(n/a): No data available)
