entry: slurm/config-out-of-sync
tested_on: Slurm 24.11
scenario: 4696288a0a65
remedy: ec5c6bdba70b
verdict: diagnosed
output: |
  [2027-01-02T13:32:00.718] error: Node node01 appears to have a different slurm.conf than the slurmctld.  This could cause issues with communication and functionality.  Please review both files and make sure they are the same.  If this is expected ignore, and set DebugFlags=NO_CONF_HASH in your slurm.conf.
  [2027-01-02T13:32:02.002] SchedulerParameters=batch_sched_delay=0,sched_interval=1
