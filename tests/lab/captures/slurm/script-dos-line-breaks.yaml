entry: slurm/script-dos-line-breaks
tested_on: Slurm 24.11
scenario: b19e433ce7bd
remedy: 8b27f6bcd0ff
verdict: diagnosed
output: |
  sbatch: error: Batch script contains DOS line breaks (\r\n)
  sbatch: error: instead of expected UNIX line breaks (\n).
