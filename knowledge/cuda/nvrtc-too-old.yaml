title: The run-time CUDA compiler does not know this GPU
match: "invalid value for --gpu-architecture"
cause: PyTorch, CuPy and OpenMM compile some kernels as they run, with the CUDA that came in their package. That CUDA is older than the card, or has dropped it.
steps:
  - do: Capability 8.9 and 9.0 need CUDA 11.8 or later, and Blackwell 12.8.
    run: nvidia-smi --query-gpu=name,compute_cap --format=csv
changes:
  - by: user
    do: Install a build of the package for a newer CUDA, or ask for an older GPU type. Loading another CUDA module does not replace the packaged one.
    basis: reported
sources:
  - https://github.com/YINYIPENG-EN/handpose_and_yolo/issues/1
  - https://github.com/NVlabs/nvdiffmodeling/issues/25
examples: "RuntimeError: nvrtc: error: invalid value for --gpu-architecture (-arch)"
