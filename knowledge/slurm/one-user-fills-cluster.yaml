title: One user's jobs take the whole cluster
symptoms:
  - one user submits thousands of slurm jobs and everybody else waits
  - a single person hogs all the gpus on our slurm cluster
  - someone's huge job array monopolises the slurm partition
  - slurm just goes in submission order so others wait behind one student
cause: Without priority weights Slurm starts jobs in order of arrival. Fair share reorders only the waiting jobs, so it takes a limit to stop one person from filling an empty cluster.
steps:
  - do: A fair-share weight of 0 means arrival order. Limits count only if `AccountingStorageEnforce` includes `limits`.
    run: scontrol show config | grep -E 'PriorityType|WeightFair|StorageEnforce'
changes:
  - by: admin
    do: Put light users first. This needs slurmdbd.
    file: slurm.conf
    set: |
      PriorityType=priority/multifactor
      PriorityWeightFairshare=10000
    apply: systemctl restart slurmctld
    basis: upstream
  - by: admin
    do: Cap what each user holds at once, and give the partition a `MaxTime`.
    apply: sacctmgr modify qos normal set MaxTRESPerUser=cpu={cpus}
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurm.conf.5
