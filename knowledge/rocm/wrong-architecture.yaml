title: The program has no code for this AMD GPU
match:
  - hipErrorNoBinaryForGpu
  - Unable to find code object for all current devices
  - "HIP error: invalid device function"
  - "HIP error: no kernel image is available"
  - hipErrorInvalidDeviceFunction
  - HSA_STATUS_ERROR_INVALID_ISA
cause: It was compiled for another gfx target or xnack mode. Building on a node without a GPU often picks the wrong one.
steps:
  - do: See the card's target.
    run: rocminfo | grep gfx
changes:
  - by: user
    do: Rebuild for it with `--offload-arch`, `CMAKE_HIP_ARCHITECTURES` or `PYTORCH_ROCM_ARCH` (gfx90a for MI200, gfx942 for MI300), or install a build that includes it.
    basis: suggested
  - by: user
    when: "the target is in the build already"
    do: "Unset a stray `HSA_OVERRIDE_GFX_VERSION`, load the ROCm version of the build, and hide any integrated GPU with `ROCR_VISIBLE_DEVICES`."
    basis: suggested
sources: https://github.com/ROCm/clr/blob/amd-staging/hipamd/src/hip_code_object.cpp
examples: '"hipErrorNoBinaryForGpu: Unable to find code object for all current devices!"'
