title: A GPU's core affinity does not cover whole sockets
match:
  - on node {node} doesn't match socket boundaries
  - doesn't match socket boundaries
symptoms:
  - gpu nodes became invalid over core affinity after upgrading slurm
  - slurm drains amd epyc gpu nodes because of numa core ranges
cause: Recent Slurm requires GPU affinity to align with sockets. On processors with several NUMA or cache domains per socket, the driver reports only part of one.
steps:
  - do: Compare the GPUs' affinity with the NUMA layout.
    run: nvidia-smi topo -m; lscpu | grep -E 'Socket|NUMA'
changes:
  - by: admin
    do: Treat each domain as a socket (or use `l3cache_as_socket`), and update `SocketsPerBoard` and `CoresPerSocket` to match. Drain the nodes first.
    file: slurm.conf
    where: keep any other SlurmdParameters
    set: SlurmdParameters=numa_node_as_socket
    apply: systemctl restart slurmctld slurmd
    basis: upstream
  - by: admin
    do: Turn autodetection off for the node and write `Cores=` as whole sockets in gres.conf.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/gres.shtml
examples:
  - Reason=gres/gpu GRES autodetected core affinity 48-63 on node gpu01 doesn't match socket boundaries. (Socket 0 is cores 0-63).
