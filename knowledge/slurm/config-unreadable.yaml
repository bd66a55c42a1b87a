title: slurm.conf is not readable by this user
match:
  - "unable to status file {path}: Permission denied"
  - "cannot stat file {path}: Permission denied"
  - "s_p_parse_file: unable to read {path}"
cause: Every Slurm command reads slurm.conf as the calling user, so the file and its directory must be open to all.
steps:
  - do: Find the part of the path that is closed.
    run: namei -l /etc/slurm/slurm.conf
changes:
  - by: admin
    do: Open the directory and that file only. slurmdbd.conf and keys stay at 0600.
    apply:
      - chmod 755 /etc/slurm
      - chmod 644 /etc/slurm/slurm.conf
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/bluebanquise/bluebanquise/issues/334
examples:
  - "squeue: error: s_p_parse_file: unable to status file /etc/slurm/slurm.conf: Permission denied, retrying in 1sec up to 60sec"
