title: The node had an uncorrectable memory error
match:
  - UE memory read error
  - UE memory scrubbing error
  - due to hardware memory corruption
  - recovery action for dirty LRU page
  - phrase: Uncorrectable ECC
    with_any: ["Memory #", DIMM]
    unless: [nvidia, cuda, Xid]
cause: Data in RAM was lost. The process using it gets a bus error, or the node resets; the program is not at fault.
steps:
  - by: admin
    do: Find the module.
    run: ipmitool sel elist | tail; ras-mc-ctl --errors
changes:
  - by: user
    do: Rerun on another node and report this one.
    basis: suggested
  - by: admin
    do: Drain the node and replace the DIMM.
    basis: suggested
sources:
  - https://github.com/gregkh/linux/blob/linux-6.1.y/mm/memory-failure.c
  - https://github.com/gregkh/linux/blob/linux-6.1.y/Documentation/admin-guide/ras.rst
examples: "kernel: Memory failure: 0x2f4a1: Sending SIGBUS to solver:4410 due to hardware memory corruption"
