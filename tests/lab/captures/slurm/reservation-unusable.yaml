entry: slurm/reservation-unusable
tested_on: Slurm 24.11
scenario: d067ffc3150d
remedy: 916607e2c634
verdict: diagnosed
output: |
  sbatch: error: Batch job submission failed: Requested reservation is invalid
