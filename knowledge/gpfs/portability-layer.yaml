title: The GPFS kernel module does not build for this kernel
match:
  - Building GPL module failed
  - "mmbuildgpl: Command failed"
  - phrase: kernel extension does not exist
    with_any: [mmfs, gpfs, mmstartup]
symptoms:
  - gpfs will not start after a kernel update
  - gpfs kernel extension mmfslinux does not exist
cause: The headers of the running kernel or the build tools are missing, or this Storage Scale release does not support the kernel.
steps:
  - by: admin
    do: The versions must be identical. If they are, check the kernel against IBM's support table.
    run: uname -r; rpm -q kernel-devel kernel-headers elfutils-libelf-devel
changes:
  - by: admin
    do: Install the matching headers and rebuild.
    apply:
      - dnf install kernel-devel-$(uname -r) kernel-headers-$(uname -r) elfutils-libelf-devel gcc-c++ make
      - mmbuildgpl
    basis: reported
  - by: admin
    do: Upgrade Storage Scale or boot a supported kernel.
    when: the compiler reports errors
    basis: suggested
sources:
  - https://github.com/IBM/ibm-spectrum-scale-install-infra/issues/64
  - https://github.com/IBM/ibm-spectrum-scale-install-infra/issues/277
  - https://github.com/IBM/ibm-spectrum-scale-install-infra/issues/79
examples: "mmbuildgpl: Building GPL module failed at Mon Mar  3 10:02:11 UTC 2025."
