title: PSM2 may not read other ranks' memory, and copies instead
weight: warning
match: remote process' memory failed. Disabling CMA support
cause: The kernel refused cross-memory attach, as it does between containers or under a strict `ptrace_scope`. PSM2 goes on with slower copies through shared memory.
changes:
  - by: user
    do: Turn it off from the start.
    file: job script
    set: export PSM2_KASSIST_MODE=none
    basis: suggested
sources: https://github.com/cornelisnetworks/opa-psm2/blob/master/ptl_am/ptl.c
examples: "cn04.4410 Reading from remote process' memory failed. Disabling CMA support"
