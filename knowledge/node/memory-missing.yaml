title: A node has less memory than is installed
symptoms:
  - node came back from a reboot with 32 GB less RAM
  - free shows fewer GB on one node than on its identical twins
  - one node lost memory after the power outage
  - node reports 224 GB rather than 256 GB
  - a DIMM is no longer detected and total memory dropped
  - server detects only 96 GB out of the 128 GB installed
cause: If a whole module's worth is gone, the firmware has disabled a failed or badly seated DIMM. A few per cent are always kept by the firmware and kernel, and memory mirroring in the BIOS halves the total.
steps:
  - do: Compare with a good node. Here the total matters, not what is free.
    run: grep MemTotal /proc/meminfo; numactl -H | grep size
  - by: admin
    do: Find the slot that is empty or has logged errors.
    run: dmidecode -t memory | grep -E 'Size|Locator'; ipmitool sel elist | tail
changes:
  - by: admin
    do: Drain the node, and reseat or replace the DIMM. Lowering the scheduler's figure (`RealMemory` in Slurm) brings it back meanwhile, with less memory bandwidth.
    basis: suggested
sources:
  - https://github.com/mkerrisk/man-pages/blob/master/man5/proc.5
  - https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
