entry: slurm/nodelist-invalid
tested_on: Slurm 24.11
scenario: 2374532ec128
remedy: 694f258a03b2
verdict: diagnosed
output: |
  sbatch: error: Batch job submission failed: Invalid node name specified
