title: RCCL warns about automatic NUMA balancing
weight: warning
match: NUMA auto balancing enabled which can lead to variability
cause: The kernel moves pages while the GPUs use them, which makes timings uneven.
changes:
  - by: admin
    do: Turn it off on GPU nodes.
    file: /etc/sysctl.d/90-numa.conf
    set: kernel.numa_balancing=0
    apply: sysctl --system
    basis: upstream
sources: https://github.com/ROCm/rccl/blob/develop/src/init.cc
examples: "NCCL WARN NUMA auto balancing enabled which can lead to variability in the RCCL performance!"
