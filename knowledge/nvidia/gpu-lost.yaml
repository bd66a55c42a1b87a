title: The driver has lost contact with a GPU
weight: broad
match:
  - Unable to determine the device handle for GPU
  - "Unable to determine the device handle for GPU{bus}: Unknown Error"
  - Reboot the system to recover this GPU
  - phrase: GPU is lost
    with_any: [nvidia, nvml, reboot]
  - NVML_ERROR_GPU_IS_LOST
  - NVMLError_GpuIsLost
  - "The number of devices NVML returns is different than"
symptoms:
  - nvidia-smi lists fewer GPUs than the node has
  - one GPU card is missing from nvidia-smi
  - a GPU disappeared from the node
  - node should have eight GPUs but only seven show up
  - GPU drops out under load and comes back after a reboot
  - lspci shows the GPU but nvidia-smi does not
  - one of the cards is no longer listed after a reboot
cause: A GPU stopped answering on the PCIe bus, usually from a power, heat or seating fault. (Inside a job it is normal to see only the GPUs allocated to it.)
steps:
  - by: admin
    do: Count the cards. One that is absent or shows `rev ff` is off the bus.
    run: lspci -d 10de:; nvidia-smi -L
  - by: admin
    do: Look for Xid 79 or a failed initialisation.
    run: dmesg -T | grep NVRM
changes:
  - by: admin
    do: Drain the node, save `nvidia-bug-report.sh` output and power-cycle it. If the fault returns, reseat the card and its power cables, then have it replaced.
    basis: suggested
  - by: user
    do: Report the node, and resubmit with `--exclude` naming it.
    basis: suggested
sources: [https://github.com/NVIDIA/dcgm-exporter/issues/604, https://github.com/cBio/cbio-cluster/issues/24]
examples: "Unable to determine the device handle for GPU0000:3B:00.0: Unknown Error"
