title: rocBLAS has no kernels for this GPU
match: "rocBLAS error: Cannot read"
cause: Its Tensile files do not cover this gfx target, or are not beside the library. An integrated GPU may have been picked by mistake.
steps:
  - do: Compare the targets with the files in the directory that the message names.
    run: rocminfo | grep gfx
changes:
  - by: user
    do: Use a ROCm or PyTorch build that supports the card, and hide other GPUs with `ROCR_VISIBLE_DEVICES`.
    basis: suggested
sources: https://github.com/ROCm/rocBLAS/issues/1299
examples: "rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: No such file or directory"
