entry: slurm/gres-option-unsupported
tested_on: Slurm 24.11
scenario: 077766f5793a
remedy: 7a6584bd365d
verdict: diagnosed
output: |
  sbatch: error: Batch job submission failed: Requested GRES option unsupported by configured SelectType plugin
