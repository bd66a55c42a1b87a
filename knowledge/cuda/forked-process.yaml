title: CUDA was used in a forked process
match: Cannot re-initialize CUDA in forked subprocess
symptoms:
  - multiprocessing workers hang or crash as soon as they touch CUDA
cause: The parent had already started CUDA, which does not survive `fork`. Data-loader workers and `multiprocessing` fork by default.
steps:
  - do: Look for GPU tensors in the dataset, or CUDA calls made before the workers start.
changes:
  - by: user
    do: Keep workers on the CPU, or call `multiprocessing.set_start_method("spawn")` first in the main block.
    basis: upstream
sources: https://github.com/pytorch/pytorch/blob/main/torch/cuda/__init__.py
examples: "RuntimeError: Cannot re-initialize CUDA in forked subprocess. To use CUDA with multiprocessing, you must use the 'spawn' start method"
