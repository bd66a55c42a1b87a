title: The Omni-Path or TrueScale adapter has no free context for a rank
match:
  - "assign_context command failed: Device or resource busy"
  - PSM2 found 0 available contexts on opa device
  - No free contexts could be obtained
  - Incompatible settings for PSM2_MAX_CONTEXTS_PER_JOB and PSM2_RANKS_PER_CONTEXT
  - The PSM channel may be overloaded
  - "number of Tx/Rx contexts exceeds limit"
  - "Calculation of subcontext count exceeded maximum"
symptoms:
  - Omni-Path jobs fail when several share a node or use many ranks
  - cannot start more MPI ranks than cores on Omni-Path nodes
  - Omni-Path will not run more ranks than physical cores per node
  - second MPI job on an Omni-Path node fails to start
cause: Each rank needs a hardware context, and the driver makes about one for each physical core. More ranks than that, several jobs on a node, or leftover processes use them up.
steps:
  - do: On the node, see how many are free.
    run: cat /sys/class/infiniband/*/nfreectxts
changes:
  - by: user
    do: Run no more ranks than physical cores, or share contexts. Under libfabric, sharing also needs `PSM2_MULTI_EP=0`.
    file: job script
    set: export PSM2_RANKS_PER_CONTEXT=2
    basis: suggested
  - by: admin
    do: Clear leftover processes, or raise the `num_user_contexts` option of the hfi1 module.
    basis: suggested
sources:
  - https://github.com/cornelisnetworks/opa-psm2/blob/master/psm_hal_gen1/psm_hal_inline_i.h
  - https://github.com/pmodels/mpich/issues/4757
examples: "cn04.4410hfi_userinit: assign_context command failed: Device or resource busy"
