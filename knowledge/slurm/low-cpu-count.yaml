title: Node has fewer CPUs than slurm.conf says
match:
  - Setting node {node} state to {state} with reason:Low socket*core
  - Node {node} has low socket*core*thread count
  - Node {node} has low cpu count
  - Low socket*core*thread count
  - Low socket*core count
  - Low socket*core*thre
  - Reason=Low CPUs
  - with reason:Low CPUs
symptoms:
  - slurm node drains after hyperthreading was disabled in the bios
  - cloud vm has half the cpus that slurm expects and is drained
cause: slurmd found fewer sockets, cores or threads than the NodeName line declares. The line is wrong, hyper-threading was switched off, or the virtual machine is smaller.
steps:
  - do: Compare what the node has with what is configured.
    run: slurmd -C; scontrol show node {node}
changes:
  - by: admin
    do: Copy the detected counts, on every host's copy of the file.
    file: slurm.conf
    where: the existing NodeName line that covers {node}
    set: CPUs={cpus} SocketsPerBoard={sockets} CoresPerSocket={cores} ThreadsPerCore={threads}
    values:
      cpus: as slurmd -C prints
      sockets: as slurmd -C prints; remove any Sockets= from the line
      cores: as slurmd -C prints
      threads: as slurmd -C prints
    apply:
      - systemctl restart slurmctld slurmd
      - scontrol update NodeName={node} State=RESUME
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/troubleshoot.shtml
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/node_mgr.c
examples:
  - "error: Setting node cn04 state to INVAL with reason:Low socket*core*thread count, Low CPUs"
