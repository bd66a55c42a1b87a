title: A rank's GPU and InfiniBand adapter are on different sockets
weight: warning
match: The GPU and IB selected are not on the same socket
cause: MVAPICH2-GDR must cross the link between CPU sockets, which slows GPUDirect transfers. Results are not affected.
steps:
  - do: See which adapter is nearest to each GPU (PIX or PXB is near, SYS is far).
    run: nvidia-smi topo -m
changes:
  - by: user
    do: In a wrapper script, give each rank the adapter beside its GPU.
    file: job script
    set: export MV2_IBA_HCA={device}
    values: {device: the adapter nearest to that rank's GPU}
    basis: suggested
sources: https://github.com/reframe-hpc/reframe/issues/265
examples: "Warning *** The GPU and IB selected are not on the same socket."
