entry: slurm/config-option-removed
tested_on: Slurm 24.11
scenario: 8de5abe62fe2
remedy: 5294dc30be43
verdict: diagnosed
output: |
  slurmctld: fatal: The AccountingStoreJobComment option has been removed, please use AccountingStoreFlags=job_comment option instead.
