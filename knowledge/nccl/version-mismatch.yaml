title: The wrong NCCL library was loaded
match:
  - Mismatched NCCL version detected
  - "undefined symbol: ncclCommRegister"
  - "undefined symbol: ncclCommInitRankConfig"
  - "undefined symbol: ncclCommInitRankScalable"
  - "undefined symbol: ncclCommWindowRegister"
  - "undefined symbol: ncclGroupSimulateEnd"
  - "ncclAllReduce failed: invalid data type"
  - "compiled with too old version of NCCL"
  - "NCCL_DEVICE_UNPACK plugin has incompatible version"
cause: A module or library path supplies an older NCCL than the program was built for, or nodes have different ones.
steps:
  - do: Look for more than one source of NCCL.
    run: module list; echo $LD_LIBRARY_PATH $LD_PRELOAD; pip list | grep -i nccl
changes:
  - by: user
    do: Unload the extra NCCL, or reinstall the framework in a clean environment that every node uses.
    basis: suggested
sources:
  - https://github.com/NVIDIA/nccl/blob/master/src/init.cc
  - https://github.com/horovod/horovod/blob/master/docs/troubleshooting.rst
examples:
  - "ImportError: /home/alice/env/lib/libtorch_cuda.so: undefined symbol: ncclCommRegister"
  - "UnknownError (see above for traceback): ncclAllReduce failed: invalid data type"
