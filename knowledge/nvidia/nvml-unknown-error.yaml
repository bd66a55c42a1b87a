title: NVML is denied the GPU device files
match:
  - "Failed to initialize NVML: Unknown Error"
  - GPU access blocked by the operating system
  - "nvmlInit_v2() failed: Unknown Error"
  - "nvmlInit() failed: Unknown Error"
symptoms:
  - running docker containers suddenly lose their NVIDIA GPUs
  - container loses GPU access after a few hours or a daemon-reload
  - nvidia-smi stops working inside the container until it is restarted
cause: The device cgroup refuses `/dev/nvidiactl`. In a container that worked at first, a cgroup update such as `systemctl daemon-reload` has dropped the devices that the NVIDIA hook added.
steps:
  - do: Run this on the host. If it works there, the driver is sound and the container's device list is at fault.
    run: nvidia-smi -L
changes:
  - by: user
    do: Restart the container, naming the devices so that the runtime keeps them, as in `--device=/dev/nvidiactl --device=/dev/nvidia-uvm --device=/dev/nvidia0`.
    basis: reported
  - by: admin
    do: Pass GPUs through CDI, with `--device nvidia.com/gpu=all`.
    apply: nvidia-ctk cdi generate --output=/etc/cdi/nvidia.yaml
    basis: suggested
sources: [https://github.com/NVIDIA/nvidia-container-toolkit/issues/817, https://github.com/mattshma/bigdata/issues/150]
examples: "Failed to initialize NVML: Unknown Error"
