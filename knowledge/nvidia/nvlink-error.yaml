title: An NVLink error stopped the program
match:
  - uncorrectable NVLink error detected
  - CUDA_ERROR_NVLINK_UNCORRECTABLE
  - cudaErrorNvlinkUncorrectable
  - Invalid access of peer GPU memory over nvlink or a hardware error
  - P2P is disabled between NVLINK connected GPUs
  - "NvLink link {link} is currently down"
  - "NvLinks are up out of the expected"
  - "NvLink errors on GPU {gpu}'s NVLink"
  - "NvLink errors found occuring per second"
symptoms:
  - NVLink shows inactive or rising error counters on one GPU
cause: A link between GPUs failed, or the GPU at its far end did. A bad access to a peer's memory can give the "Invalid access" wording too.
steps:
  - do: Inactive links or rising error counts mean hardware.
    run: nvidia-smi nvlink -s; nvidia-smi nvlink -e
changes:
  - by: user
    do: Report the node and resubmit elsewhere. If it fails on every node, look for an earlier error on another rank.
    basis: suggested
  - by: admin
    do: Look for Xid 74 and SXid lines, reboot the drained node and run `dcgmi diag -r 3`.
    basis: suggested
sources:
  - "https://github.com/stas00/ml-engineering/blob/master/compute/accelerator/nvidia/debug.md"
  - "https://github.com/NVIDIA/nccl/blob/master/src/graph/paths.cc"
  - "https://github.com/NVIDIA/DCGM/blob/master/dcgmlib/dcgm_errors.h"
examples: "RuntimeError: CUDA error: uncorrectable NVLink error detected during the execution"
counterexamples:
  - "we saw no NvLink errors on GPU 3 after the swap"
