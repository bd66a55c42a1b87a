title: The NVIDIA container hook could not set up the GPUs
weight: broad
match:
  - "nvidia-container-cli: initialization error"
  - "nvidia-container-cli: mount error"
  - "nvidia-container-cli: device error"
  - "initialization error: driver error: failed to process request"
  - "nvidia-container-cli: detection error"
  - "nvidia-container-cli: ldcache error"
  - "driver rpc error: failed to process request"
gives_way_to: nvidia/module-not-loaded
cause: The hook could not reach the host's driver, find a requested GPU or mount the driver's files. A broken host driver is the usual reason.
steps:
  - do: Run both on the host. If nvidia-smi fails, paste its message.
    run: nvidia-smi; nvidia-container-cli info
changes:
  - by: admin
    when: nvidia-smi fails
    do: Repair the driver, and reboot if it was updated.
    basis: reported
  - by: user
    when: the host is sound
    do: Request only GPUs that exist, and use an image with no driver files of its own.
    basis: suggested
sources: https://github.com/NVIDIA/libnvidia-container/issues/103
examples: "nvidia-container-cli: initialization error: driver error: failed to process request"
