title: The ROCm runtime ran out of resources
match: HSA_STATUS_ERROR_OUT_OF_RESOURCES
cause: It could not get scratch memory, a queue or a device. In a running job GPU memory is usually full; from rocminfo it points to device permissions or the driver.
steps:
  - do: See whether the runtime starts at all, and how much memory is free.
    run: rocminfo | head; rocm-smi --showmeminfo vram
changes:
  - by: user
    do: Leave some GPU memory free, and run fewer processes on each GPU. If rocminfo fails, check access to /dev/dri and report the node.
    basis: suggested
sources: https://github.com/ROCm/ROCR-Runtime/blob/amd-staging/runtime/hsa-runtime/core/runtime/hsa.cpp
examples: "Queue 0x7f2a10 aborting with error : HSA_STATUS_ERROR_OUT_OF_RESOURCES: The runtime failed to allocate the necessary resources."
