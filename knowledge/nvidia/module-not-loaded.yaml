title: The NVIDIA kernel module is not loaded
weight: broad
match:
  - "couldn't communicate with the NVIDIA driver"
  - NVML_ERROR_DRIVER_NOT_LOADED
  - NVMLError_DriverNotLoaded
  - phrase: Driver Not Loaded
    with_any: [nvml, nvidia]
  - Module nvidia not found in directory
  - Module nvidia-uvm not found in directory
symptoms:
  - nvidia-smi stopped working after a kernel update
  - NVIDIA driver gone after patching and rebooting
  - GPU nodes came back from a reboot without a working driver
  - /dev/nvidia devices are missing and lsmod shows no nvidia
cause: Either this host has no GPU, as on most login nodes, or the module is missing for the running kernel. A kernel update without a rebuild of the module is the usual reason.
steps:
  - do: Look for a GPU. No output means that you need a job on a GPU node.
    run: lspci | grep -i nvidia
  - by: admin
    do: Load the module. "Not found" means that it was not built for this kernel; for other errors read the NVRM lines in `dmesg`.
    run: modprobe nvidia; dkms status; uname -r
changes:
  - by: admin
    when: there is no module for this kernel
    do: Install the running kernel's `kernel-devel` or `linux-headers` package, then rebuild.
    apply: [dkms autoinstall, modprobe nvidia]
    basis: reported
  - by: admin
    when: "`modprobe` says that the key was rejected, or `lsmod` shows nouveau"
    do: "Sign the module and enrol the key with `mokutil`; or blacklist nouveau, rebuild the initramfs and reboot."
    basis: suggested
sources: https://github.com/GoogleCloudPlatform/compute-gpu-installation/pull/18
examples: "NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver."
