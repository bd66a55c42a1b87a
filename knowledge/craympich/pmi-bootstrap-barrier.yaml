title: Not all ranks on a node reached MPI_Init in time
match:
  - bootstrap barrier failed
  - Failed to setup PMI mmap
  - _pmi_mmap_init returned -1
cause: Cray's PMI waits for every rank on the node. Some crashed first, never call MPI_Init, or are still loading libraries or Python modules from a slow file system.
steps:
  - do: Compare `num_syncd` with `pes_this_node`, and look for an earlier error from the missing ranks.
changes:
  - by: user
    when: start-up is only slow
    do: Wait longer, and stage the program on the nodes with `sbcast` or a container.
    file: job script
    set: export PMI_MMAP_SYNC_WAIT_TIME=600
    basis: suggested
sources: https://github.com/flux-framework/flux-coral2/issues/125
examples: "[PE_8]:_pmi_mmap_tmp: Warning bootstrap barrier failed: num_syncd=61, pes_this_node=64, timeout=180 secs"
