title: RCCL warns that the IOMMU is not in passthrough mode
weight: warning
match: 'Missing "iommu=pt" from kernel command line'
symptoms: RCCL hangs with several AMD GPUs
cause: Address translation on peer-to-peer traffic can slow or hang multi-GPU jobs.
changes:
  - by: admin
    do: Add `iommu=pt` to the kernel command line of GPU nodes, and reboot.
    risk: Host devices are no longer confined by the IOMMU.
    undo: Remove the option and reboot.
    basis: upstream
sources: https://github.com/ROCm/rccl/blob/develop/src/init.cc
examples: 'NCCL WARN Missing "iommu=pt" from kernel command line which can lead to system instablity or hang!'
