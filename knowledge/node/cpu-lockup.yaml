title: A CPU was stuck in kernel code
weight: broad
match:
  - soft lockup - CPU
  - Watchdog detected hard LOCKUP
  - self-detected stall on CPU
  - detected stalls on CPUs/tasks
cause: A driver or file system client spun without yielding, memory reclaim stalled, or a virtual machine was starved by its host.
steps:
  - by: admin
    do: The top of the first trace names the module.
    run: journalctl -k | grep -m1 -A35 -iE 'lockup|stall'
changes:
  - by: admin
    do: Drain and reboot the node, then update that driver or the kernel. If only one node does it, test its hardware.
    basis: suggested
sources:
  - https://github.com/gregkh/linux/blob/linux-6.1.y/Documentation/admin-guide/lockup-watchdogs.rst
  - https://github.com/gregkh/linux/blob/linux-6.1.y/kernel/watchdog.c
examples: "kernel:watchdog: BUG: soft lockup - CPU#17 stuck for 22s! [solver:4410]"
