title: The fabric manager sees only some of the NVSwitches
match: "detected number of NVSwitches don't match with any supported system topology"
cause: A switch is missing from the PCIe bus, or was not passed to the virtual machine.
steps:
  - by: admin
    do: Compare the list with a healthy node of the same type.
    run: "lspci -d 10de:"
changes:
  - by: admin
    do: Drain and power-cycle the node. If a switch stays missing, call the vendor about the GPU baseboard.
    basis: suggested
sources: https://github.com/leptonai/gpud/blob/main/components/accelerator/nvidia/fabric-manager/log_matcher.go
examples: "detected number of NVSwitches don't match with any supported system topology, aborting fabric manager"
