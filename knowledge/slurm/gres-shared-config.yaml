title: Shards or MPS are configured without their GPUs
match:
  - requires that gres/gpu also be configured
  - but no gres that is sharing
  - Use of shared gres requires the use of select/cons_tres
  - "Use of gres/mps requires the use of select/cons_tres"
cause: "`shard` and `mps` are slices of a GPU. They need `gpu` in `GresTypes`, GPUs with device files on the same node, and `select/cons_tres`."
changes:
  - by: admin
    do: Declare both, and list both on the node's line, as in `Gres=gpu:2,shard:16`.
    file: slurm.conf
    where: keep any other GresTypes, and write mps if that is what you share
    set: GresTypes=gpu,shard
    apply: systemctl restart slurmctld slurmd
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/interfaces/gres.c
examples:
  - "slurmctld: fatal: GresTypes: gres/'shared' requires that gres/gpu also be configured"
