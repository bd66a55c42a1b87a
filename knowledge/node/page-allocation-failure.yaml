title: The kernel could not get contiguous memory
weight: warning
match:
  - "page allocation failure: order"
  - page allocation failure. order
cause: Free memory was too low or fragmented for a driver's request. It often recovers, but packets or mounts can fail.
steps:
  - by: admin
    do: Zeros in the right-hand columns mean fragmentation.
    run: cat /proc/buddyinfo
changes:
  - by: admin
    do: Keep more memory free by raising `vm.min_free_kbytes` in steps, to at most about 1% of RAM.
    basis: suggested
sources:
  - https://github.com/gregkh/linux/blob/linux-6.1.y/Documentation/admin-guide/sysctl/vm.rst
  - https://github.com/gregkh/linux/blob/linux-6.1.y/mm/page_alloc.c
examples: "kworker/3:1: page allocation failure: order:4, mode:0x40cc0(GFP_KERNEL)"
