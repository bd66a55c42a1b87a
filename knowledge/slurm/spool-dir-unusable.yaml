title: slurmd's spool directory is missing or unusable
match:
  - Unable to initialize slurmd spooldir
  - SlurmdSpoolDir stat error
  - SlurmdSpoolDir is not a directory
  - "Domain socket directory {dir}: No such file or directory"
  - Unable to initialize slurmd conf-cache dir
  - Unable to create /run/slurm dir
cause: slurmd creates only the last part of `SlurmdSpoolDir`, and needs it local, writable by root and not shared with other nodes.
steps:
  - do: Find the path and check its parents.
    run: grep -i ^SlurmdSpoolDir /etc/slurm/slurm.conf
changes:
  - by: admin
    do: Create it with its parents, and start slurmd as root.
    values:
      spool_dir: the value of SlurmdSpoolDir
    apply:
      - install -d -o root -g root -m 0755 {spool_dir}
      - systemctl restart slurmd
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmd/slurmd.c
  - https://github.com/SchedMD/slurm/blob/master/src/common/stepd_api.c
examples:
  - "slurmd: error: Domain socket directory /var/spool/slurm/d: No such file or directory"
