title: NCCL cannot read the topology file that it was given
weight: warning
match:
  - NCCL WARN Could not open XML topology file
  - NCCL WARN Could not open XML graph file
cause: "`NCCL_TOPO_FILE` or `NCCL_GRAPH_FILE` names a file that is absent here, often a host path that a container lacks. NCCL goes on with what it detects, which can be slow in a virtual machine."
steps:
  - do: Check the path inside the job or container.
    run: env | grep -E '^NCCL_(TOPO|GRAPH)_FILE'; cat /etc/nccl.conf
changes:
  - by: user
    do: Mount the file for this machine type at that path. On bare metal, unset the variable.
    basis: suggested
sources: https://github.com/NVIDIA/nccl/blob/v2.18.3-1/src/graph/xml.cc
examples: "NCCL WARN Could not open XML topology file /opt/topo.xml : No such file or directory"
