title: perftest was told to use huge pages, and none are free
match:
  - "Failed to allocate hugepages. Please configure hugepages"
  - "Failed to allocate hugepage region"
cause: "`--use_hugepages` takes its buffer from the node's reserved 2 MB pages, which needs free pages and membership of `vm.hugetlb_shm_group`."
steps:
  - do: See how many are free.
    run: grep HugePages_ /proc/meminfo
changes:
  - by: user
    do: Leave the option out, or have the administrators reserve pages with `vm.nr_hugepages`.
    basis: suggested
sources: https://github.com/linux-rdma/perftest/blob/master/src/host_memory.c
examples: "Failed to allocate hugepages. Please configure hugepages"
