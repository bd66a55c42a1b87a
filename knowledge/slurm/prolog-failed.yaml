title: The node's Prolog script failed
match:
  - phrase: Prolog error
    with_any:
      - REASON
      - slurm
      - NodeName
      - drain
      - sinfo
  - Job prolog failed
  - prolog failed status=
  - Prolog or job env setup failure on node {node}
  - Prolog failure on node {node}
  - Prolog launch failure
  - Prolog/Epilog failure
  - prolog launch failure, {job}
unless:
  - TaskProlog failed
  - task-prolog failed
symptoms:
  - slurm node drains as soon as any job starts on it
  - since adding a prolog script jobs are requeued and nodes drain
  - every slurm job fails at launch because the prolog returns nonzero
cause: The site's Prolog script exited non-zero, or is missing or not executable on that node. Slurm drains the node and requeues or fails the job; the job itself is not at fault.
steps:
  - by: admin
    do: On the node, read the exit status and output. The script runs as root with no `PATH`.
    run: grep -i prolog /var/log/slurm/slurmd.log | tail; scontrol show config | grep -i ^Prolog
changes:
  - by: user
    do: Submit again, or release the job if it is held.
    apply: scontrol release {job}
    basis: suggested
  - by: admin
    do: Make the `Prolog=` path exist and be executable on every node, use full paths in it, and let it exit 0 unless the node is really unfit. Then resume the node.
    apply:
      - chmod 755 {prolog}
      - scontrol update NodeName={node} State=RESUME
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/mknoxnv/ubuntu-slurm/issues/4
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/node_mgr.c
examples:
  - "error: [job 812] prolog failed status=1:0"
