title: This NVIDIA driver does not support the GPU
match:
  - "NVRM: ignoring the legacy GPU"
  - You do not appear to have an NVIDIA GPU supported by
  - "NVRM: No NVIDIA GPU found"
  - "could not insert 'nvidia': No such device"
  - "nvidia.ko because it does not include the required GPU"
gives_way_to: [nvidia/nouveau, nvidia/bar-unassigned]
cause: The module found no card that it can drive. The GPU is too old or too new for this branch, needs the other module flavour, or is absent. The open modules need Turing or later, and Blackwell needs the open modules.
steps:
  - by: admin
    do: Identify the card and read the driver's reason. A node without a GPU needs no driver.
    run: lspci -nnk -d 10de:; dmesg | grep NVRM
changes:
  - by: admin
    do: Install a driver branch and flavour that lists the card, and pin it.
    basis: suggested
sources: https://github.com/NVIDIA/open-gpu-kernel-modules/blob/main/kernel-open/nvidia/nv-pci.c
examples: "NVRM: ignoring the legacy GPU 0000:04:00.0"
