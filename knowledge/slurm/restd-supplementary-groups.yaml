title: The Slurm daemon may not drop its account's extra groups
weight: broad
match:
  - lacks CAP_SETGID to drop supplementary groups
  - lacks CAP_SETGID to set supplementary groups
  - phrase: Unable to drop supplementary groups
    with_any: [slurmrestd]
cause: The daemon, usually slurmrestd, was started as an unprivileged user who belongs to further groups, and cannot shed them. Some releases stop here; newer ones only warn.
steps:
  - do: Anything after the first group is a supplementary one.
    run: id slurmrestd
changes:
  - by: admin
    do: Run it as a dedicated user that is in no other group, set with `User=` and `Group=` in the unit (`systemctl edit slurmrestd`). Remove any `SupplementaryGroups=`, and `-u` or `-g` among its options.
    apply: systemctl restart slurmrestd
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/uid.c
  - https://github.com/SchedMD/slurm/blob/master/etc/slurmrestd.service.in
examples: "slurmrestd: warning: Process lacks CAP_SETGID to drop supplementary groups."
