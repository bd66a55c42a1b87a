title: Node has less temporary disk than slurm.conf says
match:
  - Low TmpDisk
  - Node {node} has low tmp_disk size
cause: The file system at `TmpFS` (/tmp by default) is smaller than the node's `TmpDisk`. Often the scratch disk was not mounted when slurmd started.
steps:
  - do: On the node, compare the size in megabytes with the setting.
    run: df -m /tmp; scontrol show node {node}
changes:
  - by: admin
    do: Mount the disk, or correct `TmpFS`. If the disk really is smaller, lower the setting.
    file: slurm.conf
    where: the existing NodeName line that covers {node}
    set: TmpDisk={megabytes}
    values: {megabytes: no more than df reports}
    apply:
      - systemctl restart slurmctld slurmd
      - scontrol update NodeName={node} State=RESUME
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/troubleshoot.shtml
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/node_mgr.c
examples:
  - "error: Setting node cn04 state to DRAIN with reason:Low TmpDisk"
