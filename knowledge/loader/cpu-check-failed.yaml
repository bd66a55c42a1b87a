title: The program refuses to start on this CPU
match:
  - "Please verify that both the operating system and the processor support Intel"
  - "This program was not built to run on the processor in your system"
  - "This program was not built to run in your system"
  - "CPU ISA level is lower than required"
  - "CPU does not support x86-64-v2"
  - "CPU does not support x86-64-v3"
  - "NumPy was built with baseline optimizations"
  - "was compiled to use {set} instructions, but these aren't available on your machine"
  - "This version of jaxlib was built using AVX instructions"
cause: It checks at start-up for the instruction set that it was built for, and this node lacks it. Intel's `-x` options also reject AMD processors that have the instructions.
steps:
  - do: See the node's vendor and flags. A virtual machine may hide flags that its host has.
    run: lscpu
changes:
  - by: user
    do: Rebuild without `-xHost` or `-xCORE-AVX512`; `-march=core-avx2` suits both Intel and AMD. For a download or container, take a build for older CPUs, or ask for newer nodes with `--constraint`.
    basis: suggested
sources:
  - https://github.com/intel/yask/issues/11
  - https://github.com/bminor/glibc/blob/master/sysdeps/x86/dl-prop.h
  - https://github.com/numpy/numpy/blob/main/numpy/_core/src/common/npy_cpu_features.c
examples: "Please verify that both the operating system and the processor support Intel(R) AVX512F instructions."
