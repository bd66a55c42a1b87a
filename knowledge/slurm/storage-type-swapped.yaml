title: The storage types of slurm.conf and slurmdbd.conf are mixed up
match:
  - only permitted in SlurmDBD
  - is invalid in slurmdbd.conf
  - StorageType must be specified
cause: slurmctld talks to slurmdbd, and only slurmdbd talks to MySQL.
changes:
  - by: admin
    do: In slurmdbd.conf, name the database.
    file: slurmdbd.conf
    set: StorageType=accounting_storage/mysql
    basis: upstream
  - by: admin
    do: In slurm.conf, name the daemon.
    file: slurm.conf
    set: AccountingStorageType=accounting_storage/slurmdbd
    apply: systemctl restart slurmdbd slurmctld
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmdbd/read_config.c
  - https://github.com/SchedMD/slurm/blob/master/src/common/read_config.c
examples:
  - "slurmctld: fatal: AccountingStorageType=accounting_storage/mysql only permitted in SlurmDBD."
