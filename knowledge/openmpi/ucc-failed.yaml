title: The UCC collectives library could not start
match:
  - UCC context create failed
  - UCC lib init failed
  - ucc_team_create_post failed
  - ucc_team_create_test failed
  - "no CL context created in ucc_context_create"
  - "ERROR failed to create tl context for"
  - "no CL teams were created"
  - "no CL libs were opened"
cause: UCC, an optional accelerator for collectives, could not set up its transports, often from a UCX or CUDA mismatch or lack of memory.
changes:
  - by: user
    do: Use Open MPI's own collectives.
    file: job script
    set: export OMPI_MCA_coll_ucc_enable=0
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/ompi/mca/coll/ucc/coll_ucc_module.c
  - https://github.com/openucx/ucc/blob/master/src/core/ucc_context.c
examples: "[cn04:781] Error: coll_ucc_module.c:301 - mca_coll_ucc_init_ctx() UCC context create failed"
counterexamples:
  - "ucc_context.c:812 UCC  DEBUG failed to create tl context for sharp"
