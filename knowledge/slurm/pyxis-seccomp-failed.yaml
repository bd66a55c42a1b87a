title: pyxis could not install its seccomp filter
match:
  - "pyxis: seccomp filter failed"
  - "enroot-nsenter: failed to register seccomp filter"
cause: To make an ordinary user look like root, pyxis and enroot filter some system calls. The node's kernel refused the filter, because it is old, lacks `CONFIG_SECCOMP_FILTER`, or slurmd runs in a restricted container.
steps:
  - by: admin
    do: On the node, check the kernel.
    run: uname -r; grep CONFIG_SECCOMP /boot/config-$(uname -r)
changes:
  - by: admin
    do: Run a kernel with seccomp filters, and current releases of pyxis and enroot.
    basis: suggested
sources:
  - https://github.com/NVIDIA/pyxis/blob/main/pyxis_slurmstepd.c
  - https://github.com/NVIDIA/enroot/blob/main/doc/requirements.md
examples: "slurmstepd: error: pyxis: seccomp filter failed: Invalid argument"
