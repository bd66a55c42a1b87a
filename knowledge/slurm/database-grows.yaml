title: The accounting database keeps growing
symptoms:
  - slurm accounting database has grown huge and fills the disk
  - slurmdbd mysql tables take hundreds of gigabytes
  - sacct queries get slower as years of job records accumulate
  - slurmdbd never purges or archives old jobs
  - /var/lib/mysql on the slurm head node is enormous
cause: slurmdbd keeps every record unless purging is configured. Steps, and stored job scripts and environments (`AccountingStoreFlags`), take the most room.
steps:
  - by: admin
    do: "`NONE` means that those records are kept for ever."
    run: sacctmgr show config | grep -E 'Purge|Archive'
changes:
  - by: admin
    do: Dump the database, then purge. On a large one, start near the oldest record and shorten the period gradually. The files shrink only after `OPTIMIZE TABLE`.
    file: slurmdbd.conf
    set: |
      PurgeStepAfter={months}months
      PurgeJobAfter={months}months
    apply: systemctl restart slurmdbd
    risk: Purged jobs leave sacct for good, unless `ArchiveJobs` and `ArchiveSteps` saved them.
    undo: Restore the dump.
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man5/slurmdbd.conf.5
