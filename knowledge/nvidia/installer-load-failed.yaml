title: The NVIDIA installer built a module that would not load
weight: broad
match: ["Unable to load the kernel module 'nvidia.ko'", this kernel module was built against the wrong or improperly configured kernel sources]
cause: The kernel refused the new module. Usual reasons are nouveau holding the card, Secure Boot, headers of another kernel, or an unsupported GPU.
steps:
  - by: admin
    do: The log's last lines hold the kernel's own reason. Paste them.
    run: tail -n 40 /var/log/nvidia-installer.log
changes:
  - by: admin
    do: Blacklist nouveau, sign the module, or install headers that match `uname -r`, as the log indicates. Then run the installer again.
    basis: suggested
sources: https://github.com/NVIDIA/gpu-driver-container/issues/44
examples: "ERROR: Unable to load the kernel module 'nvidia.ko'."
