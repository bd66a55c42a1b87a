title: This MPICH needs the BLCR checkpoint module
match:
  - BLCR kernel module not present
  - "Make sure BLCR kernel module is loaded"
cause: It was built with BLCR checkpointing, and the kernel module is not loaded. BLCR does not support current kernels.
changes:
  - by: user
    do: Use or rebuild an MPICH without checkpointing. On an old kernel that has the module, an administrator can `modprobe blcr`.
    basis: suggested
sources: https://github.com/jtriley/StarCluster/issues/406
examples: "MPIDI_nem_ckpt_init(153): BLCR kernel module not present"
