title: nvcc does not support this host compiler
match:
  - "unsupported GNU version! gcc versions later than"
  - unsupported clang version
  - "The nvcc flag '-allow-unsupported-compiler' can be used to override"
  - phrase: "parameter packs not expanded with"
    with_any: ["std_function.h", "nvcc"]
cause: Each CUDA release accepts host compilers only up to a certain version, which the message names. CUDA 11.5 also fails inside the headers of GCC 11.
steps:
  - do: See which are in use. An old /usr/bin/nvcc may hide a newer toolkit.
    run: which nvcc; nvcc --version; g++ --version
changes:
  - by: user
    do: Load an older GCC or a newer CUDA. Name the compiler with `nvcc -ccbin`, or for CMake set this and clear the cache.
    file: job script
    set: export CUDAHOSTCXX={compiler}
    values: {compiler: the path of a supported g++}
    basis: reported
sources:
  - "https://github.com/NVlabs/tiny-cuda-nn/issues/109"
  - "https://github.com/castano/nvidia-texture-tools/issues/307"
  - "https://github.com/NVIDIA/nccl/issues/102"
examples: "host_config.h:143:2: error: #error -- unsupported GNU version! gcc versions later than 12 are not supported!"
