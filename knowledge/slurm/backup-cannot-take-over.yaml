title: The backup controller cannot see the primary's state
match:
  - Unable to takeover, heartbeat file is missing
  - heartbeat open attempt failed from
  - heartbeat file creation failed
  - but heartbeat file could not be read
  - Waiting for heartbeat file to exist
symptoms:
  - backup slurmctld does not take over when the primary dies
  - slurm failover loses all the queued jobs
  - slurm commands stop working when the primary controller is off despite a backup
  - secondary slurm controller stays in standby during an outage
  - high availability slurmctld does not fail over in our test
  - killed the primary slurmctld to test HA and the backup never kicked in
cause: Both controllers must share one `StateSaveLocation`. The backup refuses to take over when it cannot read the heartbeat file that the primary writes there.
steps:
  - by: admin
    do: On both controllers this must show the same, recent file.
    run: ls -l {state_dir}/heartbeat
changes:
  - by: admin
    do: Mount the same state directory on both controllers, writable by `SlurmUser` with the same uid, and restart the backup.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/heartbeat.c
  - https://github.com/SchedMD/slurm/blob/master/src/slurmctld/backup.c
examples:
  - "slurm_takeover error: Unable to takeover, heartbeat file is missing"
