title: Slurm does not know about the node's GPUs
match:
  - Ignoring gres.conf record, invalid name
  - more configured than expected in slurm.conf. Ignoring extra GRES
  - The following autodetected GPUs are being ignored
  - No plugin configured to process GRES data from node
gives_way_to:
  - slurm/gres-type-mismatch
symptoms:
  - the node has GPUs but slurm does not list any of them, Gres=(null)
  - sinfo shows no gres although nvidia-smi sees the GPUs
  - I wrote gres.conf but scontrol show node has no GPU
  - slurm does not detect the graphics cards on a new node
  - gpu node joins slurm but cannot be requested with --gres
  - AutoDetect nvml is on yet slurm reports no gpus
cause: gres.conf or autodetection alone is not enough. slurm.conf must name the resource in `GresTypes` and give each node's count; devices beyond that are ignored.
steps:
  - do: "`(null)` means that none are declared."
    run: sinfo -N -o '%N %G'; scontrol show config | grep GresTypes
changes:
  - by: admin
    do: Add `Gres=gpu:4`, with the real count, to the existing NodeName line, and declare the type.
    file: slurm.conf
    where: keep any other GresTypes
    set: GresTypes=gpu
    apply: systemctl restart slurmctld slurmd
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/interfaces/gres.c
  - https://github.com/SlinkyProject/slurm-operator/issues/101
examples:
  - "slurmd: error: Ignoring gres.conf record, invalid name: gpu"
