entry: slurm/pid-file-unwritable
tested_on: Slurm 24.11
scenario: 9618369eee6b
remedy: 9deb99ccb958
verdict: diagnosed
output: |
  slurmctld: error: Unable to open pidfile `/run/slurmctld.pid': Permission denied
  slurmctld: slurmctld version 24.11.5 started on cluster cluster(2947)
  slurmctld: No memory enforcing mechanism configured.
  slurmctld: Recovered state of 1 nodes
  slurmctld: Recovered information about 0 jobs
  slurmctld: select/cons_tres: part_data_create_array: select/cons_tres: preparing for 1 partitions
  slurmctld: Recovered state of 0 reservations
  slurmctld: read_slurm_conf: backup_controller not specified
  slurmctld: select/cons_tres: select_p_reconfigure: select/cons_tres: reconfigure
  slurmctld: select/cons_tres: part_data_create_array: select/cons_tres: preparing for 1 partitions
  slurmctld: Running as primary controller
