title: Several jobs cannot share one GPU
symptoms:
  - slurm will not run several small jobs on the same gpu
  - each slurm job takes a whole gpu card although it barely uses it
  - second job waits for the only gpu despite OverSubscribe
  - cannot request a fraction of a gpu, slurm gives each job a different one
  - slurm gpu sharing with mps or shards does not work
  - slurm lets only one person at a time use our single gpu
cause: Slurm gives a `gpu` to one job at a time, whatever `OverSubscribe` says. Sharing takes shards, MPS or MIG, and jobs must then ask for those instead of `gpu`.
steps:
  - do: See whether the nodes offer `shard`, `mps` or MIG types.
    run: sinfo -N -o '%N %G'
changes:
  - by: user
    do: Ask for `--gres=shard:1` if it is offered. Otherwise start several processes with `&` inside one GPU job, and `wait` for them.
    basis: suggested
  - by: admin
    do: Declare shards, and add their total to the node's line, as in `Gres=gpu:2,shard:16`. Shards do not limit GPU memory; MIG does.
    file: slurm.conf
    where: keep any other GresTypes
    set: GresTypes=gpu,shard
    apply: systemctl restart slurmctld slurmd
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/doc/html/gres.shtml
