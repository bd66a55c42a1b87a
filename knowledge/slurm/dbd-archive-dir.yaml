title: slurmdbd cannot use its archive directory or script
match:
  - Failed to stat the archive directory
  - archive directory {dir} is not writable
  - archive directory {dir} isn't a directory
  - Failed to stat the archive script
  - "archive script {path} is not executable"
  - "archive script {path} isn't a regular file"
cause: "`ArchiveDir` must exist and be writable by `SlurmUser`, and `ArchiveScript` must be executable."
changes:
  - by: admin
    do: Create a directory of its own for the slurm user, and name it in `ArchiveDir`.
    values:
      archive_dir: the value of ArchiveDir in slurmdbd.conf
    apply:
      - install -d -o slurm -g slurm -m 0750 {archive_dir}
      - systemctl restart slurmdbd
    risk: On a directory that exists, such as the default /tmp, the command takes it over and shuts other users out.
    undo: Restore its old owner and mode.
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmdbd/read_config.c
examples:
  - "slurmdbd: fatal: Failed to stat the archive directory /var/spool/slurm/archive: No such file or directory"
