title: The BeeGFS client module does not build or load
match:
  - Linux kernel build directory not found
  - Module beegfs not found
  - could not insert 'beegfs'
  - "beegfs: disagrees about version of symbol"
  - "beegfs: Unknown symbol"
  - unknown filesystem type 'beegfs'
  - auto_rebuild_configured] Error
  - phrase: "Your kernel headers for kernel {kernel} cannot be found"
    with_any: ["beegfs"]
  - phrase: "Bad return status for module build on kernel"
    with_any: ["beegfs"]
symptoms:
  - beegfs client fails after a kernel update
  - beegfs-client does not start after the kernel or OFED update
  - BeeGFS mount is missing on rebooted nodes with a new kernel
cause: The client compiles its module at start. It needs the running kernel's headers, a BeeGFS release that supports that kernel, and the headers of any vendor OFED.
steps:
  - by: admin
    do: The directory must exist. If it does, the first compiler error shows an unsupported kernel.
    run: ls /lib/modules/$(uname -r)/build/
changes:
  - by: admin
    do: Install the matching `kernel-devel` or `linux-headers`, or upgrade BeeGFS, then restart `beegfs-client`.
    basis: suggested
  - by: admin
    do: Build against the vendor's RDMA stack.
    when: "`ib_` or `rdma_` symbols disagree"
    file: /etc/beegfs/beegfs-client-autobuild.conf
    set: buildArgs=-j8 OFED_INCLUDE_PATH=/usr/src/ofa_kernel/default/include
    apply: /opt/beegfs/sbin/beegfs-client rebuild
    basis: suggested
sources:
  - https://github.com/stackhpc/ansible-role-beegfs/pull/20
  - https://github.com/ThinkParQ/beegfs/blob/master/client_module/build/Makefile
examples: "modprobe: ERROR: could not insert 'beegfs': Invalid argument"
