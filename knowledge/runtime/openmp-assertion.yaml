title: The Intel or LLVM OpenMP runtime failed an internal check
match:
  - "Assertion failure at kmp_{file}"
  - "Assertion failure at z_Linux_util"
cause: The runtime could not make sense of the CPUs that it was given, or of its state after a fork. Old releases do this on new processors and inside CPU-limited jobs.
changes:
  - by: user
    do: Use a newer compiler module or `intel-openmp` package. Meanwhile try without its own placement.
    file: job script
    set: export KMP_AFFINITY=disabled
    basis: suggested
sources:
  - https://github.com/llvm/llvm-project/issues/137136
  - https://github.com/jiwoon-ahn/irn/issues/17
examples: "OMP: Error #13: Assertion failure at kmp_affinity.cpp(4523)."
