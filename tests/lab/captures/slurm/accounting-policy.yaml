entry: slurm/accounting-policy
tested_on: Slurm 24.11
scenario: b2259397a3f7
remedy: e041f63bb696
verdict: diagnosed
output: |
  sbatch: error: Batch job submission failed: Job violates accounting/QOS policy (job submit limit, user's size and/or time limits)
