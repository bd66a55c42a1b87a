title: Node has less memory than slurm.conf says
formerly: slurm/short-of-memory
match: "Setting node {node} state to {state} with reason:Low RealMemory"
symptoms: nodes drain right after a reboot or a kernel update
cause: The node {node} reported less memory than its `RealMemory` setting.
steps:
  - do: See the reason for the drain.
    run: scontrol show node {node}
  - by: admin
    do: See what slurmd detects.
    run: slurmd -C
changes:
  - by: admin
    do: Lower the node's configured memory.
    file: slurm.conf
    set: RealMemory={megabytes}
    values: {megabytes: a little under what the node reports}
    apply: systemctl restart slurmctld slurmd
    basis: upstream
sources: https://slurm.schedmd.com/slurm.conf.html#OPT_RealMemory
examples: "error: Setting node cn04 state to INVAL with reason:Low RealMemory"
