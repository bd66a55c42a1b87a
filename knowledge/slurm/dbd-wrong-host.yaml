title: DbdHost does not name this machine
match:
  - This host not configured to run SlurmDBD
  - slurmdbd.conf lacks DbdHost parameter
cause: slurmdbd runs only on the host named by `DbdHost` or `DbdBackupHost`.
changes:
  - by: admin
    do: Use this machine's name, or set the container's host name to match.
    file: slurmdbd.conf
    set: DbdHost={name}
    values:
      name: the output of hostname -s
    apply: systemctl restart slurmdbd
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmdbd/slurmdbd.c
examples:
  - "slurmdbd: fatal: This host not configured to run SlurmDBD ((db1 or db1.example.org) != head1 | (backup) (null))"
