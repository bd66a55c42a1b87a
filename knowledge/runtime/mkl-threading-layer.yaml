title: MKL's Intel threading clashes with GNU OpenMP
match: "MKL_THREADING_LAYER=INTEL is incompatible with"
cause: Another package, often PyTorch, has loaded `libgomp`, while MKL is set to use Intel's OpenMP.
changes:
  - by: user
    do: Make MKL use the GNU runtime, or import numpy first.
    file: job script
    set: export MKL_THREADING_LAYER=GNU
    basis: reported
sources: https://github.com/kenziyuliu/MS-G3D/issues/20
examples: "Error: mkl-service + Intel(R) MKL: MKL_THREADING_LAYER=INTEL is incompatible with libgomp.so.1 library."
