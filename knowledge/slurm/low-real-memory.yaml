title: Node has less memory than slurm.conf says
match:
  - Setting node {node} state to {state} with reason:Low RealMemory
  - Node {node} has low real_memory size
  - Low RealMemory
  - has low real_memory size
symptoms:
  - slurm nodes drain right after a reboot or a kernel update
  - slurm drains new nodes because they report slightly less memory
  - slurm node goes back to drain immediately after resume, memory mismatch
  - RealMemory in slurm.conf is higher than the node detects
  - all slurm nodes drain when slurmd starts since the OS upgrade
  - free shows a bit less memory than before and nodes drain
cause: The node reported less memory than its `RealMemory` setting, so the controller took it out of service. The usable total is always below the installed size, and shifts with kernels and firmware.
steps:
  - do: See the configured `RealMemory` and the reason for the drain.
    run: scontrol show node {node}
  - by: admin
    do: On the node, see what slurmd detects. If a whole DIMM's worth is missing, repair the node instead.
    run: slurmd -C
changes:
  - by: admin
    do: Lower the node's configured memory, on every host's copy of the file.
    file: slurm.conf
    where: the existing NodeName line that covers {node}; split a range if only some of its nodes differ
    set: RealMemory={megabytes}
    values:
      megabytes: a little under what slurmd -C reports
    apply:
      - systemctl restart slurmctld slurmd
      - scontrol update NodeName={node} State=RESUME
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/troubleshoot.shtml
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/node_mgr.c
examples:
  - "error: Setting node cn04 state to INVAL with reason:Low RealMemory (reported:24102 < 100.00% of configured:64000)"
