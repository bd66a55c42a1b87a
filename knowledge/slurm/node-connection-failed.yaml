title: slurmd on a node could not be contacted
weight: broad
match:
  - phrase: Communication connection failure
    with_any:
      - srun
      - slurm
      - slurmd
      - slurmctld
      - sbatch
      - slurmstepd
      - scontrol
  - "failed on node {node}: Communication connection failure"
  - "Task launch for {step} failed on node {node}: Connection refused"
  - failed to forward the message, expecting
  - "Task launch for {step} failed on node {node}: No route to host"
symptoms:
  - single node slurm jobs work but multi node launches time out
  - srun across nodes fails when compute nodes cannot reach each other
cause: The connection to the node's slurmd failed. slurmd is down, port 6818 is blocked, or the node's name leads to the wrong address. Nodes relay messages for each other, so they must reach one another too.
steps:
  - do: Check the node's state and address; send the node name to the administrators.
    run: scontrol show node {node}
  - by: admin
    do: On the node, check that slurmd listens.
    run: systemctl status slurmd; ss -ltnp | grep 6818
changes:
  - by: user
    do: Resubmit away from that node.
    file: job script
    set: "#SBATCH --exclude={node}"
    basis: suggested
  - by: admin
    do: Start slurmd, correct `NodeAddr`, and allow TCP 6818 in the firewall from the controller, login nodes and other nodes.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/troubleshoot.shtml
  - https://github.com/SchedMD/slurm/blob/master/src/common/forward.c
examples:
  - "srun: error: Task launch for StepId=812.0 failed on node cn04: Communication connection failure"
