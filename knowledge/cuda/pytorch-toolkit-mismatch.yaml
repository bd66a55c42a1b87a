title: The toolkit differs from the CUDA that PyTorch was built with
match:
  - mismatches the version that was used to compile
  - Please make sure to use the same CUDA versions
  - "does not match the version torch was compiled with"
cause: An extension must be compiled with the same major CUDA version as PyTorch. The driver's version does not count here.
steps:
  - do: Compare the two.
    run: nvcc --version; python -c 'import torch; print(torch.version.cuda)'
changes:
  - by: user
    do: Load the CUDA module that matches and point `CUDA_HOME` at it, or install the PyTorch build for your toolkit.
    basis: reported
sources:
  - https://github.com/PKUHaoWang/EmbodiedOcc2/issues/6
  - https://github.com/aeolusguan/NMRF/issues/7
  - https://github.com/deepspeedai/DeepSpeed/blob/master/docs/_tutorials/advanced-install.md
examples: "The detected CUDA version (12.4) mismatches the version that was used to compile\nPyTorch (11.8)."
