title: Multi-GPU work hangs at its first exchange
symptoms:
  - NCCL hangs with GPUs at 100% utilization
  - DDP training freezes on two GPUs, one works
  - nccl-tests all_reduce_perf hangs on a single node
  - multi-GPU training only works with NCCL_P2P_DISABLE=1
  - vLLM tensor parallel hangs at startup on one machine
  - first all_reduce never returns on a PCIe multi-GPU server
  - training on several GeForce RTX GPUs freezes at random, all pinned at 100%
cause: PCIe peer-to-peer traffic is being lost, usually through ACS or the IOMMU.
steps:
  - do: If it runs like this, peer-to-peer is at fault.
    run: NCCL_P2P_DISABLE=1 {program}
  - by: admin
    do: "`SrcValid+` on a bridge means that ACS is on."
    run: lspci -vvv | grep ACSCtl
changes:
  - by: user
    do: Copy through host memory meanwhile.
    file: job script
    set: export NCCL_P2P_DISABLE=1
    basis: upstream
  - by: admin
    do: On bare metal, set ACS in the BIOS as the server vendor specifies for GPUDirect.
    risk: Without ACS, PCIe devices are not isolated from each other. Virtual machines need it.
    undo: Restore the BIOS setting and reboot.
    basis: upstream
sources: https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/gpu_troubleshooting.rst
