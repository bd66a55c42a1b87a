title: NCCL cannot make sense of the node's topology
match:
  - Could not find real path of /sys
  - XML Topology has wrong version
  - Could not find any local path from gpu
  - "Error : could not find CPU close to GPU"
  - NCCL WARN Could not find a path for pattern
  - "Add NVLink error : could not find"
  - "Could not find intermediate GPU between GPU rank"
  - "Failed to find reverse path from remNode"
  - "tried to create too many nodes of type"
  - "too many Topo links"
  - "too many XML nodes (max"
  - phrase: "XML parser is limited to"
    with_any: ["NCCL"]
  - "GetXmlFromCpu : could not find CPU numa ID"
  - "Set CPU affinity : unable to find GPU/CPU for rank"
  - "NCCL WARN Attribute {name} of node {element} not found"
  - "KV Convert to str : could not find value"
  - "XML Graph has wrong version"
  - "XML Import Channel : dev {device} not found"
  - "NCCL WARN XML Parse"
  - "NCCL WARN Could not find real path of"
  - "NCCL WARN Could not find NET with id"
cause: NCCL reads the PCI layout from /sys or from `NCCL_TOPO_FILE`. A container or virtual machine shows an incomplete one, or the file describes another machine.
steps:
  - do: Check the variable, and that the layout is visible where the job runs.
    run: echo $NCCL_TOPO_FILE; nvidia-smi topo -m
changes:
  - by: user
    do: Mount /sys in the container, and use the provider's topology file for this instance type or none.
    basis: suggested
sources:
  - https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/gpu_troubleshooting.rst
  - https://github.com/NVIDIA/nccl/blob/v2.18.3-1/src/graph/topo.cc
examples: "NCCL WARN Could not find real path of /sys/class/pci_bus/0000:3b/../../0000:3b:00.0"
counterexamples:
  - "NCCL INFO Could not find a path for pattern 4, falling back to simple order"
