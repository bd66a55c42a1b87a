title: GPU memory had an uncorrectable ECC error
match:
  - "uncorrectable ECC error encountered"
  - "CUDA_ERROR_ECC_UNCORRECTABLE"
  - "cudaErrorECCUncorrectable"
  - "volatile double-bit ECC error(s) in GPU"
  - "a double-bit ECC error has occured on GPU"
  - "Found {count} faulty memory elements on GPU"
  - "A memory mismatch was detected on GPU"
  - "had uncorrectable memory errors and"
  - "exceeded uncorrectable row remap limit"
  - "retired pages have been detected in GPU"
  - "SRAM Threshold Count exceeded on GPU"
symptoms: nvidia-smi shows volatile uncorrectable ECC errors
cause: A memory cell on the GPU failed. This is hardware, not your program, and later jobs may fail until the GPU is reset.
steps:
  - do: Pending remapping or retirement means that a reset will repair it. A remapping failure means replacement.
    run: nvidia-smi -q -d ECC,ROW_REMAPPER,PAGE_RETIREMENT
changes:
  - by: user
    do: Report the node and resubmit with `--exclude` naming it.
    basis: suggested
  - by: admin
    do: Drain the node, reset the GPU or reboot, and run `dcgmi diag -r 3`. Replace a card that keeps failing.
    basis: suggested
sources:
  - "https://github.com/stas00/ml-engineering/blob/master/compute/accelerator/nvidia/debug.md"
  - "https://github.com/NVIDIA/DCGM/blob/master/dcgmlib/dcgm_errors.h"
examples: "RuntimeError: CUDA error: uncorrectable ECC error encountered"
