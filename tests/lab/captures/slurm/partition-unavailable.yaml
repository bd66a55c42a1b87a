entry: slurm/partition-unavailable
tested_on: Slurm 24.11
scenario: 045d8fce0e49
remedy: 342b2e79717c
verdict: diagnosed
output: |
  sbatch: error: Batch job submission failed: Required partition not available (inactive or drain)
