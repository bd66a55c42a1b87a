title: slurmctld cannot create or write its state directory
match:
  - Incorrect permissions on state save loc
  - Unable to stat state save loc
  - "State save loc: Not a directory"
  - "fatal: mkdir({dir}): Permission denied"
  - "fatal: mkdir({dir}): No such file or directory"
  - "Could not open {kind} state file {path}: Permission denied"
  - "_create_clustername_file: failed to create file"
  - Can't save state, create file {path} error Permission denied
  - Can't save state, error creating file {path} Permission denied
  - "State save loc: {dir}: Not a directory"
  - "failed to create file {dir}/clustername"
cause: "`StateSaveLocation` must exist and belong to `SlurmUser`. Packages often do not create it, and running slurmctld once as root leaves files that it cannot replace."
steps:
  - do: Find the directory. It must be Slurm's own, not /var/spool itself.
    run: grep -iE '^(StateSaveLocation|SlurmUser)' /etc/slurm/slurm.conf
changes:
  - by: admin
    do: Create a dedicated directory and point `StateSaveLocation` at it. If state already exists, give that directory and its files to the slurm user instead.
    apply:
      - install -d -o slurm -g slurm -m 0755 /var/spool/slurmctld
      - systemctl restart slurmctld
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/controller.c
  - https://github.com/dell/omnia/issues/196
examples:
  - "slurmctld: fatal: mkdir(/var/spool/slurmctld): Permission denied"
