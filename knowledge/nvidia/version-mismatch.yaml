title: The NVIDIA libraries and the loaded kernel module are different versions
match:
  - Driver/library version mismatch
  - NVML_ERROR_LIB_RM_VERSION_MISMATCH
  - NVMLError_LibRmVersionMismatch
  - RM has detected an NVML/RM version mismatch
  - "NVRM: API mismatch: the client"
  - "API mismatch: the NVIDIA kernel module has version"
  - system has unsupported display driver / cuda driver combination
  - CUDA_ERROR_SYSTEM_DRIVER_MISMATCH
  - cudaErrorSystemDriverMismatch
  - "kernel version {a} does not match DSO version"
symptoms:
  - GPUs stopped working after unattended upgrades until we reboot
  - nvidia-smi broke after the driver package was updated
  - GPUs stopped working after an unattended driver update until we rebooted
cause: The driver packages were updated, often by unattended upgrades, while the old kernel module stayed loaded. Less often a container or `LD_LIBRARY_PATH` supplies its own copy of the driver's libraries.
steps:
  - do: Compare the loaded module with the one on disk. If they differ, send this and the node's name to the administrators. If they agree, look for a stray libcuda or libnvidia-ml in your container or library path.
    run: cat /proc/driver/nvidia/version; modinfo -F version nvidia
changes:
  - by: admin
    do: Drain the node and reboot it. If the old module comes back, rebuild the initramfs and remove the older driver.
    basis: reported
  - by: admin
    do: Keep the driver out of automatic updates with `apt-mark hold` or `dnf versionlock`.
    basis: suggested
sources: [https://github.com/lyulyul/shine-cluster/issues/30, https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html]
examples: "Failed to initialize NVML: Driver/library version mismatch\nNVML library version: 550.90"
