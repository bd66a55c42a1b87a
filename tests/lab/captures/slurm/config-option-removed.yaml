entry: slurm/config-option-removed
tested_on: Slurm 24.11
scenario: 5cd8856feb56
remedy: null
verdict: diagnosed
output: |
  slurmctld: fatal: The AccountingStoreJobComment option has been removed, please use AccountingStoreFlags=job_comment option instead.
