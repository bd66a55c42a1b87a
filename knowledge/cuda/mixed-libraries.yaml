title: CUDA libraries from two toolkits are mixed
match:
  - "undefined symbol: __nvJitLink{symbol}, version libnvJitLink.so"
  - phrase: undefined symbol
    with_any: [libnvJitLink.so, libcublasLt.so]
cause: The Python package brings its own CUDA libraries, but a module or `LD_LIBRARY_PATH` puts an older one in front of them.
steps:
  - do: If the import works like this, the path is at fault.
    run: env -u LD_LIBRARY_PATH python -c 'import torch'
changes:
  - by: user
    do: Unload the CUDA module, or put the environment's `site-packages/nvidia/nvjitlink/lib` first in `LD_LIBRARY_PATH`.
    basis: reported
sources: [https://github.com/pytorch/pytorch/issues/111469, https://github.com/pytorch/pytorch/issues/144244]
examples: "ImportError: /home/alice/env/lib/libcusparse.so.12: undefined symbol: __nvJitLinkComplete_12_4, version libnvJitLink.so.12"
