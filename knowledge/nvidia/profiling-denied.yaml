title: GPU performance counters are reserved for root
match: [ERR_NVGPUCTRPERM, CUPTI_ERROR_INSUFFICIENT_PRIVILEGES, permission to access NVIDIA GPU Performance Counters]
symptoms:
  - ncu or nvprof collects GPU counters only as root
cause: By default the driver lets only administrators read the counters that Nsight Compute, nvprof and CUPTI need.
steps:
  - do: A value of 1 confirms the restriction.
    run: grep RmProfilingAdminOnly /proc/driver/nvidia/params
changes:
  - by: user
    do: Ask which nodes allow profiling. Tracing with `nsys profile` needs no counters.
    basis: suggested
  - by: admin
    do: Open the counters on nodes set aside for profiling, then rebuild the initramfs and reboot.
    file: /etc/modprobe.d/nvidia-profiling.conf
    add: options nvidia NVreg_RestrictProfilingToAdminUsers=0
    risk: Counters can leak information between users of one GPU, so allocate those nodes exclusively.
    undo: Remove the line, rebuild the initramfs and reboot.
    basis: reported
sources: [https://github.com/fgci-org/ansible-role-cuda/pull/32, https://github.com/cihlab/fics-cluster-guide/issues/4]
examples: "==ERROR== ERR_NVGPUCTRPERM - The user does not have permission to access NVIDIA GPU Performance Counters on the target device 0."
