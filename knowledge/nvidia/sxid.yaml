title: An NVSwitch reported an error (SXid)
match:
  - phrase: "SXid (PCI:"
    with_any: [nvswitch, fatal]
  - detected NVSwitch fatal error
  - detected NVSwitch non-fatal error
  - "Detected fatal errors on NvSwitch"
  - "Detected fatal NvSwitch SXID"
cause: A switch or one of its NVLinks had a fault. A fatal one ends the jobs that use the fabric; a non-fatal one matters if it repeats.
steps:
  - by: admin
    do: See whether it says Fatal, and whether a GPU's Xid came first.
    run: dmesg -T | grep Xid
changes:
  - by: admin
    when: it is fatal or repeats
    do: Drain the node, save `nvidia-bug-report.sh` output and reboot. Send the report to the vendor if it returns.
    basis: suggested
sources:
  - "https://github.com/leptonai/gpud/blob/main/components/accelerator/nvidia/sxid/sxid.go"
  - "https://github.com/NVIDIA/DCGM/blob/master/dcgmlib/dcgm_errors.h"
examples: "nvidia-nvswitch3: SXid (PCI:0000:c5:00.0): 20034, Fatal, Link 30 LTSSM Fault Up"
