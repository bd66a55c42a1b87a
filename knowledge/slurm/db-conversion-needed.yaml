title: The accounting database must be converted after an upgrade
match:
  - Slurm Database current version is {old} needs to be at
  - Backup DBD can not convert database
  - issue converting tables before create
  - issue converting tables after create
symptoms:
  - slurmdbd hangs or is killed by systemd on its first start after an upgrade
  - slurmdbd takes hours converting the database after upgrading slurm
  - sacct is unavailable after the upgrade while mysql is busy altering tables
  - upgraded slurmdbd looks frozen and does not open its port
  - slurmdbd is unavailable for hours after a major slurm version jump
  - new slurmdbd version has been starting for hours with mysqld at full cpu
gives_way_to:
  - slurm/db-schema-version
  - slurm/db-lock-timeout
  - slurm/db-connection-lost
  - slurm/db-server-too-old
cause: The first start of a new major release rewrites the tables, which can take hours. slurmdbd answers nothing meanwhile, and a systemd timeout can interrupt it.
steps:
  - by: admin
    do: "`ALTER TABLE` in the list means that it is working: leave it alone."
    run: mysql -e 'SHOW PROCESSLIST'
changes:
  - by: admin
    do: Dump the database, then run the primary slurmdbd in the foreground until it reports that it has started. If a conversion was interrupted, restore the dump first.
    apply: sudo -u slurm slurmdbd -D -vv
    basis: suggested
sources:
  - https://github.com/stackhpc/ansible-role-openhpc/pull/216
  - https://github.com/stackhpc/ansible-slurm-appliance/pull/668
examples:
  - Slurm Database current version is '14' needs to be at '16'. Conversion needed.
