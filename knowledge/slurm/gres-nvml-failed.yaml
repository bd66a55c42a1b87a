title: slurmd could not query the GPUs through NVML
match:
  - phrase: Failed to initialize NVML
    with_any:
      - "slurmd:"
      - _nvml_init
      - gpu/nvml
  - "NVML: Failed to get device handle for GPU"
  - "NVML: Failed to get device count"
cause: The NVIDIA driver was not loaded when slurmd started, was upgraded without a reboot, or has lost a GPU.
steps:
  - do: If this fails too, the fault is in the driver.
    run: nvidia-smi
changes:
  - by: admin
    do: Mend the driver, rebooting after an upgrade. Start slurmd after nvidia-persistenced, then resume the node.
    apply:
      - systemctl restart slurmd
      - scontrol update NodeName={node} State=RESUME
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/gpu/nvml/gpu_nvml.c
examples:
  - "slurmd: error: NVML: Failed to get device handle for GPU 2: Unknown Error"
