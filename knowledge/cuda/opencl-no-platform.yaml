title: OpenCL finds no driver
match:
  - PLATFORM_NOT_FOUND_KHR
  - No compatible OpenCL platform is available
  - "clGetPlatformIDs (-1001)"
cause: The node has no GPU driver, or the loader cannot see the driver's `.icd` file. Containers and conda's loader do not see the host's `/etc/OpenCL/vendors`.
steps:
  - do: Run this in the job; an NVIDIA node should list `nvidia.icd`.
    run: ls /etc/OpenCL/vendors
changes:
  - by: user
    do: Ask for a GPU, and point the loader at the host's files. In Apptainer, add `--nv --bind /etc/OpenCL`.
    file: job script
    set: export OCL_ICD_VENDORS=/etc/OpenCL/vendors
    basis: suggested
sources:
  - https://github.com/KhronosGroup/OpenCL-ICD-Loader/blob/main/README.md
  - https://github.com/openmm/openmm/blob/master/platforms/opencl/src/OpenCLContext.cpp
examples: "pyopencl._cl.LogicError: clGetPlatformIDs failed: PLATFORM_NOT_FOUND_KHR"
