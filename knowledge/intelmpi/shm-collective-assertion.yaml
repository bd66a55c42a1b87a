title: Intel MPI failed in its shared-memory collectives
match:
  - phrase: ch4_shm_coll.c at line
    with_any: [Assertion failed]
cause: An internal check failed in the code that runs collectives within a node. Reports involve large jobs that exhaust its shared heap.
changes:
  - by: user
    do: Give the shared heap more address space, in MB for each rank.
    file: job script
    set: export I_MPI_SHM_HEAP_VSIZE=8192
    basis: reported
  - by: user
    when: it persists
    do: Use a newer Intel MPI, or bypass shared memory with `I_MPI_FABRICS=ofi`.
    basis: suggested
sources: https://github.com/SeisSol/SeisSol/issues/691
examples: "Assertion failed in file ../../src/mpid/ch4/src/intel/ch4_shm_coll.c at line 2266: comm->shm_numa_layout[my_numa_node].base_addr"
