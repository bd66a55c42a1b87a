title: The request reached a backup controller that is not in charge
match:
  - Slurm backup controller in standby mode
  - Controller is in standby mode, try a different controller
  - phrase: while in standby mode
    with_any:
      - RPC
  - REQUEST_CONFIG received while in standby
cause: The primary did not answer this client, and the backup has not taken over. It waits `SlurmctldTimeout` (120 seconds) first, and stays passive while it can still see the primary.
steps:
  - do: Retry in two minutes. If the primary is up from other hosts, this host's path to it is broken.
    run: scontrol ping
changes:
  - by: admin
    do: Start the primary, and keep the `SlurmctldHost` lines in the same order on every host.
    apply: systemctl start slurmctld
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/backup.c
examples:
  - "sbatch: error: Batch job submission failed: Slurm backup controller in standby mode"
