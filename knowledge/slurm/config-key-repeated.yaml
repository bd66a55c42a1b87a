title: A Slurm setting is given twice
weight: warning
match:
  - specified more than once, latest value used
  - Ignoring ControlMachine since SlurmctldHost is set
  - Ignoring ControlAddr since SlurmctldHost is set
  - Ignoring BackupController since SlurmctldHost is set
  - duplicate entry for partition
  - Duplicate SlurmctldHost records
cause: One of the two values is silently unused, which may not be the one you expect. `SlurmctldHost` replaces the old `ControlMachine` and `BackupController` keys.
steps:
  - do: Find both lines, in included files too.
    run: grep -rn -i {key} /etc/slurm/
changes:
  - by: admin
    do: Keep one line. Join several options of one key with commas.
    apply: scontrol reconfigure
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/parse_config.c
  - https://github.com/SchedMD/slurm/blob/master/src/common/read_config.c
examples:
  - "sinfo: error: SelectType 1 specified more than once, latest value used"
