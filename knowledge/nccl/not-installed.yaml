title: NCCL is not found
match:
  - "error while loading shared libraries: libnccl.so{version}: cannot open shared object file"
  - "ImportError: libnccl.so{version}: cannot open shared object file"
  - "ld: cannot find -lnccl"
  - "libnccl.so{version}: cannot open shared object file"
  - "nccl.h: No such file or directory"
cause: NCCL is not part of the CUDA toolkit; it is a separate module or package.
steps:
  - do: Look for it.
    run: module avail nccl; pip list | grep -i nccl
changes:
  - by: user
    do: Load the NCCL built for your CUDA version. For a build, point `NCCL_HOME` or the include and library options at it.
    basis: suggested
sources: https://github.com/ngimel/nccl.torch/issues/5
examples: "ImportError: libnccl.so.2: cannot open shared object file: No such file or directory"
