title: This MVAPICH2 build does not know the node's adapter or CPU
weight: warning
match:
  - does not fully support the HCA found on the system
  - Failed to automatically detect the HCA architecture
  - Failed to automatically detect the CPU architecture
  - "re-configure the library with the '--with-device=ch3:psm'"
  - "QLogic IB cards or Intel Omni-Path detected in system"
cause: The hardware is newer than the library, or is Omni-Path or TrueScale under a verbs build. Jobs run with generic tuning, or fail to open the adapter.
steps:
  - do: Compare the build with the adapter.
    run: mpiname -a; ibv_devices
changes:
  - by: admin
    do: Install a newer MVAPICH. For hfi1 or qib adapters, configure MVAPICH2 with `--with-device=ch3:psm`.
    basis: upstream
sources:
  - https://github.com/kumattau/mvapich2/blob/master/src/mpid/ch3/channels/mrail/src/gen2/rdma_iba_priv.c
  - https://github.com/kumattau/mvapich2/blob/master/src/mpid/ch3/channels/common/src/detect/hca/mv2_hca_detect.c
examples: "Unknown HCA type: this build of MVAPICH2 does not fully support the HCA found on the system (try with other build options)"
