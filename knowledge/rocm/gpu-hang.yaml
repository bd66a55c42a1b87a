title: An AMD GPU hung or was reset
match:
  - "HW Exception by GPU node"
  - phrase: "GPU reset begin"
    with_any: ["amdgpu"]
  - phrase: "ring {ring} timeout, signaled seq"
    with_any: ["amdgpu"]
  - "qcm fence wait loop timeout expired"
  - "MES failed to respond to msg"
cause: The driver stopped the GPU after a hang or a memory error. Another process's fault on the same card can cause it.
steps:
  - by: admin
    do: Look for resets and uncorrectable errors.
    run: dmesg -T | grep amdgpu
changes:
  - by: user
    do: Retry on another node, and report this one. If it follows your job, look for a kernel that never ends.
    basis: suggested
sources:
  - "https://github.com/ROCm/ROCR-Runtime/blob/amd-staging/runtime/hsa-runtime/core/runtime/runtime.cpp"
  - "https://github.com/ROCm/legacy-rocm-build/issues/6273"
examples: "HW Exception by GPU node-2 (Agent handle: 0x55d0c0) reason :GPU Hang"
