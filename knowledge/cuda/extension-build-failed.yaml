title: PyTorch could not compile an extension
role: fallback
match:
  - phrase: Error building extension
    with_any: [torch, ninja, deepspeed, RuntimeError]
  - Error compiling objects for extension
symptoms: DeepSpeed or PyTorch hangs at Using torch_extensions as extensions root
cause: The node lacks a matching `nvcc` or a suitable GCC, or the shared cache holds a lock or objects from another environment.
steps:
  - do: Paste the first `error:` after `FAILED:`, and these versions.
    run: nvcc --version; c++ --version; python -c 'import torch; print(torch.version.cuda)'
changes:
  - by: user
    do: Load matching CUDA and GCC modules in the job, and build in a fresh cache.
    file: job script
    set: export TORCH_EXTENSIONS_DIR={directory}
    values: {directory: a new directory for this environment}
    basis: upstream
sources: https://github.com/deepspeedai/DeepSpeed/blob/master/docs/_tutorials/advanced-install.md
examples: "RuntimeError: Error building extension 'fused_adam'"
