title: A DIMM is producing corrected errors
weight: broad
match:
  - CE memory read error
  - CE memory scrubbing error
  - Corrected error, no action required
gives_way_to: [node/uncorrected-memory-error]
symptoms:
  - EDAC counts keep rising on one DIMM
cause: ECC repaired the data. Rare events are normal; a rising count on one module slows the node and often comes before a failure.
steps:
  - by: admin
    do: See which DIMM, and how fast it counts.
    run: ras-mc-ctl --error-count; ipmitool sel elist | tail
changes:
  - by: admin
    do: Drain the node and reseat or replace that DIMM if the errors recur.
    basis: reported
sources:
  - https://github.com/gregkh/linux/blob/linux-6.1.y/Documentation/admin-guide/ras.rst
  - https://github.com/radiasoft/devops/issues/134
examples: "kernel: EDAC MC0: 1 CE memory read error on CPU_SrcID#0_MC#0_Chan#1_DIMM#0"
