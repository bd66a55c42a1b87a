title: The GPU or its module is still in use
match:
  - "An NVIDIA kernel module {module} appears to be already loaded"
  - Module nvidia is in use
  - Module nvidia_uvm is in use
  - Module nvidia_drm is in use
  - You appear to be running an X server
  - phrase: "currently being used by one or more other processes"
    with_any: ["nvidia", "GPU 0000{bus}", "GPU reset"]
  - phrase: In use by another client
    with_any: [nvidia, GPU, MIG]
  - MIG mode is in pending enable state
cause: A reset, a MIG change or a driver update needs every client gone. Services such as DCGM, nvidia-persistenced, the fabric manager, exporters and X count as clients.
steps:
  - by: admin
    do: List what holds the devices.
    run: fuser -v /dev/nvidia*
changes:
  - by: admin
    do: Drain the node, stop the services listed, repeat the operation and start them again. A reboot also applies a pending MIG mode.
    basis: suggested
sources: https://github.com/NVIDIA/nvidia-installer/blob/main/kernel.c
examples: "Warning: MIG mode is in pending enable state for GPU 00000000:07:00.0:In use by another client"
