title: The controller rejected a node's registration
weight: broad
match:
  - "_slurm_rpc_node_registration node={node}: Invalid argument"
  - Setting node {node} state to INVAL
  - phrase: INVALID_REG
    with_any:
      - State
      - NodeName
      - slurm
  - phrase: "up {limit} {count} inval"
    with_any: [TIMELIMIT NODES STATE, infinite, sinfo]
  - phrase: "inval"
    with_any: [NODELIST NODES PARTITION STATE]
gives_way_to:
  - slurm/low-real-memory
  - slurm/low-cpu-count
  - slurm/low-tmp-disk
  - slurm/gres-count-low
  - slurm/gres-cores-invalid
  - slurm/gres-socket-boundaries
  - slurm/gres-file-missing
  - slurm/core-specialization
symptoms:
  - sinfo shows the node in state inval
  - a new slurm node stays invalid and cannot be resumed
  - slurm node turned invalid after changing its hardware or hyperthreading
  - scontrol resume is refused for a node marked INVALID_REG
  - slurm rejects a node whose cores or memory differ from its definition
cause: The node reported less memory, or fewer CPUs or GPUs, than slurm.conf declares. It cannot be resumed until it registers with matching figures.
steps:
  - do: The `Reason` names the resource.
    run: scontrol show node {node}
  - by: admin
    do: On the node, see what slurmd detects.
    run: slurmd -C; slurmd -G
changes:
  - by: admin
    do: Correct `RealMemory`, the CPU counts or `Gres`, whichever the reason names, or repair the node.
    file: slurm.conf
    where: the existing NodeName line that covers {node}
    set: "{setting}={detected}"
    apply:
      - systemctl restart slurmctld slurmd
      - scontrol update NodeName={node} State=RESUME
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/troubleshoot.shtml
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/node_mgr.c
examples:
  - "error: _slurm_rpc_node_registration node=cn04: Invalid argument"
