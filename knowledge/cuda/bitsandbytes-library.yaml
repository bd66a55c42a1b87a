title: bitsandbytes found no library for this CUDA
weight: broad
match:
  - "libbitsandbytes_cuda{version}.so: cannot open shared object file"
  - phrase: binary not found at
    with_any: [bitsandbytes]
  - No compatible CUDA binary found at
cause: It picks a library by PyTorch's CUDA version, and this release has none for it or cannot find that CUDA's runtime.
steps:
  - do: Run its own check inside a GPU job.
    run: python -m bitsandbytes
changes:
  - by: user
    do: Upgrade it, and unset any stale `BNB_CUDA_VERSION`. If it names a missing `libcudart` or `libcusparse`, load the CUDA module of PyTorch's version.
    apply: python -m pip install -U bitsandbytes
    basis: suggested
sources: https://github.com/bitsandbytes-foundation/bitsandbytes/blob/main/bitsandbytes/cextension.py
examples: "RuntimeError: No compatible CUDA binary found at /home/alice/env/bitsandbytes/libbitsandbytes_cuda122.so"
