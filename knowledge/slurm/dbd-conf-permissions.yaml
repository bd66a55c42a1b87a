title: slurmdbd.conf has the wrong owner or mode
match:
  - slurmdbd.conf file {path} should be 600
  - slurmdbd.conf not owned by SlurmUser
  - slurmdbd.conf owned by {uid} not SlurmUser
  - should be 600 is {mode} accessible for group or others
  - "slurmdbd.conf\": Permission denied"
  - No user entry for uid({uid}) owning slurmdbd.conf
cause: The file holds the database password, so slurmdbd requires it to be private and owned by `SlurmUser`. Files mounted into containers often are not.
changes:
  - by: admin
    do: Correct both. In a container, copy the file into place first.
    apply:
      - chown slurm:slurm /etc/slurm/slurmdbd.conf
      - chmod 600 /etc/slurm/slurmdbd.conf
      - systemctl restart slurmdbd
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmdbd/read_config.c
  - https://github.com/SchedMD/slurm/blob/slurm-20-11-8-1/src/slurmdbd/read_config.c
examples:
  - "slurmdbd: fatal: slurmdbd.conf file /etc/slurm/slurmdbd.conf should be 600 is 644 accessible for group or others"
