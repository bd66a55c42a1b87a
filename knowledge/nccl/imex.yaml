title: NVLink between nodes is present, but NCCL cannot use it
match:
  - is available but not working on this system. Check the IMEX
  - Set NCCL_MNNVL_ENABLE=0 to ignore this issue
cause: On systems such as GB200 NVL72, GPUs share memory across nodes through the IMEX service. The job cannot write to an IMEX channel, or the daemon is not ready on every node.
steps:
  - do: Inside the job or container, look for a channel that you may write to.
    run: ls -l /dev/nvidia-caps-imex-channels
  - by: admin
    do: Every node should be READY, and the matrix should show C.
    run: nvidia-imex-ctl -H -N
changes:
  - by: user
    do: Meanwhile use the ordinary network between nodes, which is slower.
    file: job script
    set: export NCCL_MNNVL_ENABLE=0
    basis: upstream
  - by: admin
    do: Run nvidia-imex on all nodes of the domain, and give the job's user a channel.
    basis: upstream
sources:
  - https://github.com/NVIDIA/nccl/blob/master/src/mnnvl.cc
  - https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/performance_and_tuning.rst
examples: "NCCL WARN MNNVL (cliqueSize 8) is available but not working on this system. Check the IMEX configuration (nvidia-imex-ctl -N)."
