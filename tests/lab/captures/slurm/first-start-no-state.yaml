entry: slurm/first-start-no-state
tested_on: Slurm 24.11
scenario: 4b9580f0b164
remedy: null
verdict: diagnosed
output: |
  slurmctld: error: Could not open node state file /var/spool/slurmctld/node_state: No such file or directory
  slurmctld: error: NOTE: Trying backup state save file. Information may be lost!
  slurmctld: No node state file (/var/spool/slurmctld/node_state.old) to recover
  slurmctld: error: Could not open job state file /var/spool/slurmctld/job_state: No such file or directory
  slurmctld: error: NOTE: Trying backup state save file. Jobs may be lost!
  slurmctld: No job state file (/var/spool/slurmctld/job_state.old) to recover
  slurmctld: error: Could not open reservation state file /var/spool/slurmctld/resv_state: No such file or directory
  slurmctld: error: NOTE: Trying backup state save file. Reservations may be lost
  slurmctld: No reservation state file (/var/spool/slurmctld/resv_state.old) to recover
  slurmctld: error: Could not open trigger state file /var/spool/slurmctld/trigger_state: No such file or directory
  slurmctld: error: NOTE: Trying backup state save file. Triggers may be lost!
  slurmctld: No trigger state file (/var/spool/slurmctld/trigger_state.old) to recover
  slurmctld: Reinitializing job accounting state
