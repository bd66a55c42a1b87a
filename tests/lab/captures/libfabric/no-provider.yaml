entry: libfabric/no-provider
tested_on: MVAPICH 4.1
scenario: 0ff85d0e860a
remedy: 03b2d4175ec3
verdict: diagnosed
output: |
  Abort(69855631): Fatal error in internal_Init: Other MPI error, error stack:
  internal_Init(70)..........: MPI_Init(argc=0x7ffe983e84ac, argv=0x7ffe983e84a0) failed
  MPII_Init_thread(263)......:
  MPID_Init(566).............:
  MPIDI_OFI_init_local(781)..:
  MPIDI_OFI_find_provider(84):
  find_provider(126).........: OFI call getinfo failed (default nic=(n/a): No data available)
