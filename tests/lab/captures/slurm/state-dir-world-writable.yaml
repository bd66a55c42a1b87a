entry: slurm/state-dir-world-writable
tested_on: Slurm 24.11
scenario: f6c3fd198f14
remedy: ba53ae492975
verdict: possible
output: |
  slurmctld: slurmctld version 24.11.5 started on cluster cluster(3398)
  slurmctld: No memory enforcing mechanism configured.
  slurmctld: Recovered state of 1 nodes
  slurmctld: error: ################################################
  slurmctld: error: ###       SEVERE SECURITY VULNERABILTY       ###
  slurmctld: error: ### StateSaveLocation DIRECTORY IS WORLD WRITABLE ###
  slurmctld: error: ###         CORRECT FILE PERMISSIONS         ###
  slurmctld: error: ################################################
  slurmctld: Recovered information about 0 jobs
  slurmctld: select/cons_tres: part_data_create_array: select/cons_tres: preparing for 1 partitions
  slurmctld: Recovered state of 0 reservations
  slurmctld: read_slurm_conf: backup_controller not specified
  slurmctld: select/cons_tres: select_p_reconfigure: select/cons_tres: reconfigure
  slurmctld: select/cons_tres: part_data_create_array: select/cons_tres: preparing for 1 partitions
  slurmctld: Running as primary controller
