title: The CUDA toolkit is not in the environment
match:
  - "nvcc: command not found"
  - "nvcc: not found"
  - "Command 'nvcc' not found"
  - "nvcc: No such file or directory"
  - "No such file or directory: 'nvcc'"
  - CUDA_HOME environment variable is not set
  - No CMAKE_CUDA_COMPILER could be found
  - Failed to find nvcc
  - Could not find nvcc, please set CUDAToolkit_ROOT
  - Specify CUDA_TOOLKIT_ROOT_DIR
  - CUDA_TOOLKIT_ROOT_DIR not found or specified
  - "Could NOT find CUDA (missing"
  - Could NOT find CUDAToolkit
  - "libNVVM cannot be found"
  - "CUDA_HOME does not exist, unable to compile"
cause: The compiler comes with the toolkit, which clusters keep in a module. The driver and most Python CUDA packages do not include it.
steps:
  - do: Look for a toolkit.
    run: module avail cuda; ls -d /usr/local/cuda*
changes:
  - by: user
    do: Run `module load cuda`, or add the toolkit's `bin` to `PATH`. Point builds at it, and clear any CMake cache.
    file: job script
    set: export CUDA_HOME=$(dirname $(dirname $(which nvcc)))
    basis: reported
  - by: user
    when: "it is needed in a container or conda environment"
    do: "Use a `devel` image in place of a `runtime` one, or install `cuda-nvcc` of the same version as the environment's CUDA."
    basis: suggested
sources: [https://github.com/tonyyxliu/CUHKSZ-CSC4005/issues/3, https://github.com/chiehwangs/gaussian-head/issues/13]
examples: ["make: nvcc: Command not found", "OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root."]
