title: NCCL cannot make sense of the node's topology
match:
  - Could not find real path of /sys
  - XML Topology has wrong version
  - Could not find any local path from gpu
  - "Error : could not find CPU close to GPU"
  - Could not find a path for pattern
cause: NCCL reads the PCI layout from /sys or from `NCCL_TOPO_FILE`. A container or virtual machine shows an incomplete one, or the file describes another machine.
steps:
  - do: Check the variable, and that the layout is visible where the job runs.
    run: echo $NCCL_TOPO_FILE; nvidia-smi topo -m
changes:
  - by: user
    do: Mount /sys in the container, and use the provider's topology file for this instance type or none.
    basis: suggested
sources: https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/gpu_troubleshooting.rst
examples: "NCCL WARN Could not find real path of /sys/class/pci_bus/0000:3b/../../0000:3b:00.0"
