title: The hardware reported a machine check
weight: broad
match:
  - Machine check events logged
  - HANDLING MCE MEMORY ERROR
  - Hardware error from APEI Generic Hardware Error Source
  - "[Hardware Error]: CPU {cpu}: Machine Check"
  - Fatal hardware error!
gives_way_to: [node/corrected-memory-errors, node/uncorrected-memory-error, node/pcie-errors]
cause: A processor, memory module or bus reported a fault. The decoded record says which, and whether it was corrected.
steps:
  - by: admin
    do: Read the record and the BMC's log.
    run: ras-mc-ctl --errors; ipmitool sel elist | tail -20
changes:
  - by: admin
    do: Drain the node if it is uncorrected or recurs, update the firmware, and have the named part replaced.
    basis: suggested
sources:
  - https://github.com/gregkh/linux/blob/linux-6.1.y/Documentation/admin-guide/ras.rst
  - https://github.com/gregkh/linux/blob/linux-6.1.y/drivers/acpi/apei/ghes.c
examples: "kernel: mce: [Hardware Error]: Machine check events logged"
