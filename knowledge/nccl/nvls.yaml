title: NCCL cannot set up NVLink SHARP
match:
  - Failed to bind NVLink SHARP (NVLS) Multicast memory
  - "transport/nvls.cc:{line} NCCL WARN Cuda failure"
  - "failed to find the GPU handle {handle} in the multicast team"
gives_way_to: cuda/out-of-memory
cause: Multicast on the NVSwitches failed, usually because the fabric manager is in a bad state or was restarted without resetting the GPUs.
steps:
  - do: Each GPU's fabric state should be Completed.
    run: nvidia-smi -q | grep -A2 Fabric
changes:
  - by: user
    do: Do without it meanwhile, at some cost in speed.
    file: job script
    set: export NCCL_NVLS_ENABLE=0
    basis: upstream
  - by: admin
    do: Read /var/log/fabricmanager.log, and reboot the drained node.
    basis: suggested
  - by: admin
    when: "it is a virtual machine or container with only some of the GPUs"
    do: "Multicast may not be offered there. Keep `NCCL_NVLS_ENABLE=0` in the site's `/etc/nccl.conf`."
    basis: suggested
sources: [https://github.com/NVIDIA/nccl/blob/master/src/transport/nvls.cc, https://github.com/NVIDIA/nccl/issues/1705]
examples: "cn04:411:502 [2] transport/nvls.cc:158 NCCL WARN Cuda failure 1 'invalid argument'"
