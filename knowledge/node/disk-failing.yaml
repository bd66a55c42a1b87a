title: A local disk is failing
match:
  - I/O error, dev {device}, sector
  - critical medium error, dev
  - Unrecovered read error
  - Buffer I/O error on dev
  - Currently unreadable (pending) sectors
  - Offline uncorrectable sectors
  - rejecting I/O to offline device
  - controller is down; will reset
  - Disk failure on {device}, disabling device
unless: [dev fd0, dev sr0, dev loop]
symptoms:
  - local disk on one node is very slow and SMART shows reallocated sectors
cause: The drive, its cable or its controller cannot complete reads or writes.
steps:
  - by: admin
    do: Look for pending or reallocated sectors and media errors, and for a degraded array.
    run: smartctl -a {disk}; cat /proc/mdstat
changes:
  - by: admin
    do: Drain the node, copy off what matters and replace the drive. If SMART is clean, check the cable or SAN path.
    basis: suggested
sources:
  - https://github.com/gregkh/linux/blob/linux-6.1.y/block/blk-mq.c
  - https://github.com/gregkh/linux/blob/linux-6.1.y/drivers/nvme/host/pci.c
examples: "blk_update_request: I/O error, dev sda, sector 20481234 op 0x0:(READ)"
