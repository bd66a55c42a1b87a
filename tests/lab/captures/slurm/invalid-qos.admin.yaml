entry: slurm/invalid-qos
tested_on: Slurm 24.11
scenario: 7c31ad82eefc
remedy: a904ac92533b
verdict: diagnosed
output: |
  sbatch: error: Batch job submission failed: Invalid qos specification
