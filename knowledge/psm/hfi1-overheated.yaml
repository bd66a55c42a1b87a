title: The Omni-Path adapter or its cable is overheating
match:
  - Critical temperature reached! Forcing device into freeze mode
  - QSFP cable temperature too high
cause: The card gets too little air. At the critical temperature the driver freezes it, and traffic stops.
steps:
  - by: admin
    do: Look for a failed fan or a hot inlet.
    run: ipmitool sdr type Fan; ipmitool sdr type Temperature
changes:
  - by: admin
    do: Drain the node, restore its airflow and reboot it.
    basis: suggested
sources: https://github.com/cornelisnetworks/opa-hfi1/blob/opa-10_11_0_1/drivers/infiniband/hw/hfi1/chip.c
examples: "hfi1 0000:18:00.0: hfi1_0: Critical temperature reached! Forcing device into freeze mode!"
