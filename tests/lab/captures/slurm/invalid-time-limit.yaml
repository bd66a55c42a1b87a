entry: slurm/invalid-time-limit
tested_on: Slurm 24.11
scenario: 0f387250a60d
remedy: e041f63bb696
verdict: diagnosed
output: |
  sbatch: error: Batch job submission failed: Requested time limit is invalid (missing or exceeds some limit)
