title: The node's Epilog script failed
match:
  - phrase: Epilog error
    with_any:
      - REASON
      - slurm
      - NodeName
      - drain
      - sinfo
      - JobId
  - epilog error on {node}, draining the node
  - Job epilog failed
  - epilog failed status=
  - Epilog failure on host {node}
unless:
  - TaskEpilog failed
  - task-epilog failed
symptoms:
  - slurm nodes drain every time a job finishes
  - nodes go offline after each job since we changed the slurm epilog
  - slurm node goes to drain every time a job finishes
  - nodes drain at job end since we added a cleanup script
cause: The site's Epilog script exited non-zero or could not be run, so Slurm drained the node. A script returns its last command's status, and `grep` returns 1 when it finds nothing.
steps:
  - by: admin
    do: On the node, read the exit status and output.
    run: grep -i epilog /var/log/slurm/slurmd.log | tail; scontrol show config | grep -i ^Epilog
changes:
  - by: admin
    do: Make the script executable on every node, use full paths, and end it with `exit 0` unless the node is unfit. Then resume the node.
    apply:
      - chmod 755 {epilog}
      - scontrol update NodeName={node} State=RESUME
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmd/req.c
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/agent.c
examples:
  - "error: [job 812] epilog failed status=127:0"
