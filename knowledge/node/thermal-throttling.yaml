title: A CPU is too hot and is slowing down
weight: warning
match:
  - temperature above threshold, cpu clock throttled
  - temperature is above threshold, cpu clock is throttled
symptoms:
  - CPU frequency on one node is stuck very low
  - CPU clock drops when the node gets hot
  - nodes slowed down after a fan or the cooling failed
  - CPUs on some nodes are stuck at 800 MHz
cause: Cooling does not keep up. One throttled node slows a whole MPI job.
steps:
  - by: admin
    do: Compare temperatures and fans with a good node.
    run: ipmitool sdr type Temperature; ipmitool sdr type Fan
changes:
  - by: admin
    do: Check fans, airflow and the heat sink, and the BIOS power profile.
    basis: suggested
sources: https://github.com/gregkh/linux/blob/linux-6.1.y/drivers/thermal/intel/therm_throt.c
examples: "CPU12: Package temperature above threshold, cpu clock throttled (total events = 311)"
