title: A kernel's launch size does not fit the GPU
match:
  - too many resources requested for launch
  - CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES
  - cudaErrorLaunchOutOfResources
  - Launch out of resources
  - phrase: "invalid configuration argument"
    with_any: ["cuda", "GPUassert", "hip", "nvidia", "kernel launch"]
  - cudaErrorInvalidConfiguration
  - too many blocks in cooperative launch
  - "out of resource: shared memory, Required"
  - "Reducing block sizes or `num_stages` may help"
cause: The block needs more threads, registers or shared memory than the card allows, or the grid is empty or too large. An empty or huge batch does this in frameworks.
steps:
  - do: Print the launch sizes or tensor shapes. A block holds at most 1,024 threads, and grid y and z at most 65,535.
changes:
  - by: user
    do: Use fewer threads in a block or a smaller batch, skip empty inputs, and build without `-G`. For Triton, lower `num_stages` or take a GPU with more shared memory, such as an A100.
    basis: suggested
sources:
  - "https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__TYPES.html"
  - "https://github.com/SALMON-TDDFT/SALMON2/pull/1189"
  - "https://github.com/triton-lang/triton/issues/384"
examples: "CUDA error: too many resources requested for launch"
counterexamples:
  - "Invalid configuration argument: gpu_count must be a number"
