title: A GPU needs a reset before it can be used
match:
  - "GPU requires reset"
  - "NVML_ERROR_RESET_REQUIRED"
  - "Pending Page Blacklist : Yes"
  - "A pending retired page has been detected in GPU"
  - "had memory errors and row remappings are pending"
  - "requires a reset to recover from a fault"
  - "Pending page retirements together with a DBE"
symptoms:
  - nvidia-smi shows ERR! for fan and power
  - GPU row remapping is pending in nvidia-smi
cause: After a memory or firmware fault, the GPU stays impaired until it is reset.
steps:
  - by: admin
    do: The first Xid tells what happened.
    run: dmesg -T | grep Xid
changes:
  - by: admin
    do: Drain the node and stop GPU services, then run `nvidia-smi --gpu-reset` or reboot.
    basis: suggested
sources:
  - "https://github.com/stas00/ml-engineering/blob/master/compute/accelerator/nvidia/debug.md"
  - "https://github.com/NVIDIA/DCGM/blob/master/dcgmlib/dcgm_errors.h"
examples: "    Product Brand                         : GPU requires reset"
