title: accounting_storage/filetxt no longer exists
match:
  - Couldn't find the specified plugin name for accounting_storage/filetxt
  - cannot find accounting_storage plugin for accounting_storage/filetxt
cause: Slurm 20.11 removed accounting to a text file.
changes:
  - by: admin
    do: Run slurmdbd and set `AccountingStorageType=accounting_storage/slurmdbd`. For a plain log of finished jobs instead, remove `AccountingStorageType` and `AccountingStorageLoc` and use job completion logging.
    file: slurm.conf
    set: |
      JobCompType=jobcomp/filetxt
      JobCompLoc=/var/log/slurm/jobcomp.log
    apply: systemctl restart slurmctld
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/slurm-20-11-8-1/RELEASE_NOTES
examples:
  - "slurmctld: error: cannot find accounting_storage plugin for accounting_storage/filetxt"
