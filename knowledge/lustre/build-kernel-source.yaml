title: Lustre's build cannot find the kernel's development files
match:
  - phrase: Run make config in
    with_any: [lustre]
  - phrase: Kernel source {path} could not be found
    with_any: [lustre]
  - phrase: Kernel modules cannot be built
    with_any: [lustre]
  - phrase: "Your kernel headers for kernel {kernel} cannot be found"
    with_any: ["lustre"]
  - phrase: "Bad return status for module build on kernel"
    with_any: ["lustre"]
cause: The development package for the target kernel is missing, or this Lustre release does not support that kernel.
steps:
  - do: This directory must exist; `config.log` has the failing test.
    run: ls /lib/modules/$(uname -r)/build/
changes:
  - by: admin
    do: Install `kernel-devel` (or `linux-headers`) of exactly that version and pass it with `--with-linux`. Pick a release whose ChangeLog lists your kernel.
    basis: suggested
sources:
  - "https://github.com/lustre/lustre-release/blob/v2_12_0/config/lustre-build-linux.m4"
  - "https://github.com/dell/dkms/blob/main/dkms.in"
examples: |-
  checking for Lustre kernel source
  configure: error: Kernel source /lib/modules/5.14.0/build could not be found.
