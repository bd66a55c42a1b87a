title: A node's GPU count changed while Slurm held the old one
match:
  - Attempt to change gres/{name} Count on node {node}
  - phrase: count mismatch on node {node}
    with_any:
      - gres
  - inconsistent with slurmctld count
  - due to use of invalid GRES configuration
  - phrase: count changed on node {node}
    with_any:
      - gres
  - Changed size count of GRES
cause: Devices backed by files cannot be recounted on the fly, and jobs that hold the old layout are killed. Repartitioning MIG has the same effect.
changes:
  - by: admin
    do: Drain the node, wait for its jobs, change `Gres=` and gres.conf together, and restart both daemons.
    apply:
      - systemctl restart slurmctld slurmd
      - scontrol update NodeName={node} State=RESUME
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/interfaces/gres.c
examples:
  - "error: Attempt to change gres/gpu Count on node gpu01 from 4 to 8 invalid with File configuration"
