title: The node has too few free huge pages
weight: warning
match: "New heap segment map at {address} failed"
cause: The program was linked to use huge pages, and the node's memory is too full or too fragmented to supply them.
steps:
  - do: On the node, see how many are free.
    run: grep -i huge /proc/meminfo
changes:
  - by: user
    do: Run fewer ranks on a node, or rebuild and run with a smaller `craype-hugepages` module or none.
    basis: suggested
sources:
  - https://github.com/ARCHER2-HPC/archer2-docs/blob/main/docs/user-guide/scheduler.md
examples: "libhugetlbfs [cn04:4410]: WARNING: New heap segment map at 0x10000000 failed: Cannot allocate memory"
