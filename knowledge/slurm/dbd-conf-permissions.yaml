title: slurmdbd.conf has the wrong owner or mode
match:
  - slurmdbd.conf file {path} should be 600
  - slurmdbd.conf not owned by SlurmUser
  - slurmdbd.conf owned by {uid} not SlurmUser
  - should be 600 is {mode} accessible for group or others
  - phrase: "slurmdbd.conf\": Permission denied"
    unless: ["cat: /etc/slurm", "grep: /etc/slurm"]
  - No user entry for uid({uid}) owning slurmdbd.conf
symptoms:
  - slurmdbd exits at once after slurmdbd.conf was copied or templated
  - slurmdbd rejects its config mounted from a volume owned by root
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
counterexamples:
  - "cat: /etc/slurm/slurmdbd.conf: Permission denied"
