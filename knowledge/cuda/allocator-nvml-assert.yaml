title: PyTorch ran out of GPU memory and could not query the card
match:
  - phrase: NVML_SUCCESS == r INTERNAL ASSERT FAILED
    with_any: [CUDACachingAllocator]
cause: To word its out-of-memory message, PyTorch asks NVML who is using the GPU. On a MIG slice that query is refused, so this assertion appears instead.
steps:
  - do: Run this in the job. A `MIG` line confirms it, and its name gives the slice's memory.
    run: nvidia-smi -L
changes:
  - by: user
    do: Lower the batch size or sequence length, or request a larger slice or a whole GPU.
    basis: suggested
sources: https://github.com/sillsdev/silnlp/issues/756
examples: 'RuntimeError: NVML_SUCCESS == r INTERNAL ASSERT FAILED at "/pytorch/c10/cuda/CUDACachingAllocator.cpp":995, please report a bug to PyTorch.'
