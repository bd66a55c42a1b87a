entry: slurm/invalid-node-count
tested_on: Slurm 24.11
scenario: ac0b98b833f2
remedy: b82102df34df
verdict: diagnosed
output: |
  sbatch: error: Batch job submission failed: Node count specification invalid
