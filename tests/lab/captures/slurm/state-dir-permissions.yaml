entry: slurm/state-dir-permissions
tested_on: Slurm 24.11
scenario: 7aa4044c95d8
remedy: 50e41cfc86e7
verdict: diagnosed
output: |
  slurmctld: fatal: mkdir(/var/spool/slurmctld): Permission denied
