title: The NVIDIA module cannot be built for this kernel
match:
  - Unable to find the kernel source tree for the currently running kernel
  - phrase: Bad return status for module build on kernel
    with_any: [nvidia]
  - phrase: "Your kernel headers for kernel {kernel} cannot be found"
    with_any: ["nvidia", "cuda"]
cause: The running kernel's headers are missing, the compiler differs from the kernel's, or the driver is older than the kernel.
steps:
  - by: admin
    do: The directory must exist and the compilers should agree. If both hold, read the first error in the build log.
    run: ls /lib/modules/$(uname -r)/build/; cat /proc/version; cc --version
changes:
  - by: admin
    do: Install `kernel-devel-$(uname -r)` or `linux-headers-$(uname -r)`. If the compile itself fails, take the newest release of your driver branch.
    basis: suggested
sources:
  - "https://github.com/NVIDIA/nvidia-installer/blob/main/kernel.c"
  - "https://github.com/dell/dkms/blob/main/dkms.in"
examples: "ERROR: Unable to find the kernel source tree for the currently running kernel."
