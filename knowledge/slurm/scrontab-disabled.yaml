title: scrontab is not enabled on this cluster
match: scrontab is disabled on this cluster
cause: Slurm's cron is off unless slurm.conf turns it on.
changes:
  - by: user
    do: Have the job submit its successor, as with `sbatch --begin=now+1day job.sh`.
    basis: suggested
  - by: admin
    file: slurm.conf
    set: ScronParameters=enable
    apply: scontrol reconfigure
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/src/scrontab/scrontab.c
examples: "scrontab: fatal: scrontab is disabled on this cluster"
