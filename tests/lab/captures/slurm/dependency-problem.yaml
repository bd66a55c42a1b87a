entry: slurm/dependency-problem
tested_on: Slurm 24.11
scenario: b727faed4adb
remedy: fe8e4b2474a5
verdict: diagnosed
output: |
  sbatch: error: Batch job submission failed: Job dependency problem
