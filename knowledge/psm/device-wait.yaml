title: PSM waits 15 seconds for an adapter that is not there
weight: warning
match:
  - phrase: device failed to appear after
    with_any: [hfi_wait_for_device, hfi1_0, /dev/ipath]
symptoms:
  - every MPI program pauses for 15 seconds at startup on a machine without Omni-Path
  - Open MPI hello world always waits 15 seconds for hfi1
  - MPI_Init has a fixed delay since libpsm2 was installed
  - every mpirun pauses for some seconds at startup on nodes without the adapter
cause: The PSM library is installed and MPI probes it, but there is no Omni-Path device or its driver is not loaded. Without such hardware, the delay is the only harm.
changes:
  - by: user
    when: the node has no Omni-Path
    do: Update libpsm2 and libfabric, or skip the probe with `FI_PROVIDER=^psm,psm2` and, for Open MPI, `--mca pml ob1`.
    basis: suggested
  - by: admin
    when: it has
    do: Load the driver, and read `dmesg` if the device still does not appear.
    apply: modprobe hfi1
    basis: suggested
sources:
  - https://github.com/cornelisnetworks/opa-psm2/issues/33
  - https://github.com/elasticluster/elasticluster/issues/468
examples: "cn04.4410hfi_wait_for_device: The /dev/hfi1_0 device failed to appear after 15.0 seconds: Connection timed out"
