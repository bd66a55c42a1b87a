title: The kernel crashed
weight: broad
match:
  - Kernel panic - not syncing
  - unable to handle kernel NULL pointer dereference
  - unable to handle kernel paging request
  - "BUG: kernel NULL pointer dereference"
  - kernel BUG at
symptoms:
  - compute node reboots by itself under load
  - node crashes randomly and nothing is in the logs
  - compute node freezes completely and needs a power cycle
  - node keeps rebooting itself unexpectedly while running jobs
  - node rebooted overnight with nothing in the journal or syslog
gives_way_to: [node/root-not-found, node/machine-check, node/cpu-lockup]
cause: A bug in the kernel or a module, or faulty hardware, stopped the node.
steps:
  - by: admin
    do: The `RIP` line and trace name the module. With no trace at all, look for power or heat events.
    run: ls /var/crash; ipmitool sel elist | tail
changes:
  - by: admin
    do: Enable kdump and reboot. Update the module if many nodes crash alike; test memory if one does.
    basis: suggested
sources: https://github.com/gregkh/linux/blob/linux-6.1.y/Documentation/admin-guide/bug-hunting.rst
examples: "BUG: kernel NULL pointer dereference, address: 0000000000000008"
