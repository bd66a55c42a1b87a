title: The amdgpu driver is not loaded
match:
  - "ROCk module is NOT loaded"
  - "ROCk module is NOT live"
  - "Unable to open /dev/kfd read-write: No such file or directory"
  - phrase: "Your kernel headers for kernel {kernel} cannot be found"
    with_any: ["amdgpu"]
  - phrase: "Bad return status for module build on kernel"
    with_any: ["amdgpu"]
cause: The host has no AMD GPU, the module was not built for this kernel or is blacklisted, or the container was not given /dev/kfd.
steps:
  - do: Check on the host of a GPU node.
    run: lsmod | grep amdgpu; ls -l /dev/kfd
changes:
  - by: admin
    do: Install this kernel's headers, rebuild and load the module.
    apply: [dkms autoinstall, modprobe amdgpu]
    basis: suggested
sources:
  - "https://github.com/ROCm/rocminfo/blob/amd-staging/rocminfo.cc"
  - "https://github.com/dell/dkms/blob/main/dkms.in"
examples: "ROCk module is NOT loaded, possibly no GPU devices"
