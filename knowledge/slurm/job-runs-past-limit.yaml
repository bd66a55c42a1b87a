title: A job keeps running past its time limit
symptoms:
  - slurm does not kill jobs that exceed their time limit
  - squeue shows elapsed time longer than the job's limit
  - slurm time left reads INVALID and the job keeps going
cause: "`OverTimeLimit`, on the cluster or the partition, lets jobs overrun. Without it an overrun of a minute or so is normal, since limits are checked periodically and `KillWait` follows."
steps:
  - do: See the allowances.
    run: scontrol show config | grep -E 'OverTimeLimit|KillWait'; scontrol show partition | grep -E 'PartitionName|OverTimeLimit'
changes:
  - by: admin
    do: Make the limit hard.
    file: slurm.conf
    set: OverTimeLimit=0
    apply: scontrol reconfigure
    risk: Jobs already past their limit are killed.
    undo: Restore the old value and reconfigure.
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
