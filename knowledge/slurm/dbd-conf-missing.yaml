title: slurmdbd finds no slurmdbd.conf
match:
  - No slurmdbd.conf file
cause: slurmdbd reads its own file from the directory that holds slurm.conf, and packages ship only an example.
changes:
  - by: admin
    do: Create it there with `DbdHost`, `SlurmUser`, `StorageType=accounting_storage/mysql`, `StorageUser` and `StoragePass`, owned by slurm with mode 600.
    apply: systemctl restart slurmdbd
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmdbd/read_config.c
examples:
  - "slurmdbd: No slurmdbd.conf file (/etc/slurm/slurmdbd.conf)"
