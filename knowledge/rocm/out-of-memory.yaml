title: The AMD GPU's memory is full
match: [HIP out of memory, hipErrorOutOfMemory, "HIP error: out of memory"]
cause: The work does not fit, or several ranks share one device. Each half of an MI250X is a separate GPU with 64 GB.
steps:
  - do: While it runs, see whether one device fills and the others stay empty.
    run: rocm-smi --showmeminfo vram
changes:
  - by: user
    do: Lower the batch or problem size, and select the device by local rank.
    basis: suggested
sources: [https://github.com/ROCm/clr/blob/amd-staging/hipamd/src/hip_error.cpp, https://github.com/stas00/ml-engineering/blob/master/compute/accelerator/amd/debug.md]
examples: "torch.OutOfMemoryError: HIP out of memory. Tried to allocate 2.00 GiB."
