title: The OpenCL driver could not compile the program's kernels
weight: broad
match:
  - Could not build OpenCL program
  - Failed to compile NBNXN kernels for GPU
  - Failed to compile/load nbnxm kernels for GPU
  - CL_BUILD_PROGRAM_FAILURE
  - please use CUDA build for NVIDIA Volta GPUs or newer
unless: [darktable, hashcat, blender, android]
cause: OpenCL kernels are compiled at run time by the GPU's driver, and this one refused them. With GROMACS it is usually an OpenCL build, such as conda's, on an NVIDIA card from Volta on, which it does not support.
steps:
  - do: For GROMACS, see which copy runs and what it was built for.
    run: which gmx; gmx --version | grep 'GPU support'
  - do: For other programs, read the compiler's log above the error, and check that the GPU's own platform is listed.
    run: clinfo -l
changes:
  - by: user
    when: the GPU is an NVIDIA card
    do: Use a CUDA build, from the site's module or by rebuilding. For GROMACS, configure with `-DGMX_GPU=CUDA`.
    basis: upstream
  - by: user
    when: another platform, such as PoCL or Mesa, was chosen
    do: Select the GPU vendor's platform in the program's options.
    basis: suggested
sources:
  - https://github.com/gromacs/gromacs/blob/main/src/gromacs/gpu_utils/ocl_compiler.cpp
  - https://github.com/gromacs/gromacs/blob/main/docs/install-guide/index.rst
  - https://github.com/samuelmurail/gromacs_py/issues/22
examples: "Failed to compile/load nbnxm kernels for GPU #0 Tesla V100\nCould not build OpenCL program, error was CL_BUILD_PROGRAM_FAILURE"
