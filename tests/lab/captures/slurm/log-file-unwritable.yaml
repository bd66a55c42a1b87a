entry: slurm/log-file-unwritable
tested_on: Slurm 24.11
scenario: fa59f16b4731
remedy: c790d7bedabd
verdict: diagnosed
output: |
  (null): _log_init: Unable to open logfile `/var/log/slurm/slurmctld.log': Permission denied
  slurmctld: error: chdir(/var/log/slurm): Permission denied
  slurmctld: slurmctld version 24.11.5 started on cluster cluster(2544)
  slurmctld: No memory enforcing mechanism configured.
  (null): _log_init: Unable to open logfile `/var/log/slurm/slurmctld.log': Permission denied
  slurmctld: Recovered state of 1 nodes
  slurmctld: Recovered information about 0 jobs
  slurmctld: select/cons_tres: part_data_create_array: select/cons_tres: preparing for 1 partitions
  slurmctld: Recovered state of 0 reservations
  slurmctld: read_slurm_conf: backup_controller not specified
  slurmctld: select/cons_tres: select_p_reconfigure: select/cons_tres: reconfigure
  slurmctld: select/cons_tres: part_data_create_array: select/cons_tres: preparing for 1 partitions
  slurmctld: Running as primary controller
