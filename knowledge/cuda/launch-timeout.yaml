title: A GPU kernel ran past the watchdog's limit
match: [the launch timed out and was terminated, CUDA_ERROR_LAUNCH_TIMEOUT, cudaErrorLaunchTimeout]
cause: A GPU that drives a display ends kernels after a few seconds. Without a display, a hung GPU is likelier.
steps:
  - do: See whether a display is active on the card.
    run: nvidia-smi --query-gpu=index,display_active --format=csv
changes:
  - by: user
    do: Use a GPU with no display, or split the work into shorter kernels. If it has none, report the node.
    basis: suggested
sources: "https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html"
examples: "CUDA error: the launch timed out and was terminated"
