entry: slurm/wrap-with-script
tested_on: Slurm 24.11
scenario: 53383a5b0b9f
remedy: 6f80f8069c31
verdict: diagnosed
output: |
  sbatch: error: Script arguments not permitted with --wrap option
