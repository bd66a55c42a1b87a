title: The backup controller took over
match:
  - not responding, BackupController{index} {host} taking over
symptoms:
  - backup slurmctld takes control although the primary is healthy
  - slurm keeps switching between primary and backup controllers
cause: The primary did not answer for `SlurmctldTimeout`. Jobs carry on under the backup.
steps:
  - by: admin
    do: On the primary, find why it stopped or stalled.
    run: journalctl -u slurmctld -n 50
changes:
  - by: admin
    do: Start the primary when it is mended; it takes control back by itself.
    apply: systemctl start slurmctld
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/backup.c
examples:
  - "error: ControlMachine head1 not responding, BackupController1 head2 taking over"
