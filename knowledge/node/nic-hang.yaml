title: The network adapter's transmit queue hung
match:
  - "NETDEV WATCHDOG:"
  - Detected Tx Unit Hang
  - Detected Hardware Unit Hang
  - transmit timed out, resetting
cause: The adapter stopped sending and was reset, from a driver or firmware fault, offloading, or pause frames from the switch.
steps:
  - by: admin
    do: Note the versions and the error and pause counters.
    run: ethtool -i {interface}; ethtool -S {interface} | grep -iE 'err|pause|timeout'
changes:
  - by: admin
    do: Update driver and firmware, check flow control on the switch, and try without segmentation offload.
    apply: ethtool -K {interface} tso off gso off
    risk: Some drivers reset the link, so drain the node first. Large transfers cost more CPU.
    undo: Repeat it with `on`.
    basis: suggested
sources:
  - https://github.com/gregkh/linux/blob/linux-6.1.y/net/sched/sch_generic.c
  - https://www.open-mpi.org/community/lists/users/2008/06/5804.php
examples: "NETDEV WATCHDOG: eno1 (ixgbe): transmit queue 3 timed out"
