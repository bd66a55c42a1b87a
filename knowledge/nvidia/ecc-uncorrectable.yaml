title: GPU memory had an uncorrectable ECC error
match: [uncorrectable ECC error encountered, CUDA_ERROR_ECC_UNCORRECTABLE, cudaErrorECCUncorrectable]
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
sources: https://github.com/stas00/ml-engineering/blob/master/compute/accelerator/nvidia/debug.md
examples: "RuntimeError: CUDA error: uncorrectable ECC error encountered"
