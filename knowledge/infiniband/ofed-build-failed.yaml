title: MLNX_OFED does not build for this kernel
match:
  - "Failed to build MLNX_OFED_LINUX for"
  - phrase: "Your kernel headers for kernel {kernel} cannot be found"
    with_any: ["mlnx"]
  - phrase: "Bad return status for module build on kernel"
    with_any: ["mlnx"]
cause: The kernel is newer than this release supports, or its headers or compiler are missing. ConnectX-3 is supported only up to MLNX_OFED 4.9.
steps:
  - by: admin
    do: Follow the logs that it names to the first compiler error, and check that the headers exist.
    run: ls /lib/modules/$(uname -r)/build
changes:
  - by: admin
    do: Use a MLNX_OFED or DOCA release that lists this kernel, or the distribution's own drivers with rdma-core.
    basis: suggested
sources:
  - https://github.com/uclasystem/hermit/issues/8
  - https://github.com/geerlingguy/raspberry-pi-pcie-devices/issues/143
  - "https://github.com/dell/dkms/blob/main/dkms.in"
examples: "Failed to build MLNX_OFED_LINUX for 5.14.0-427.el9.x86_64"
