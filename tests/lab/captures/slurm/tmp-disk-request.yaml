entry: slurm/tmp-disk-request
tested_on: Slurm 24.11
scenario: 95d2e8deee45
remedy: adda6990d045
verdict: diagnosed
output: |
  sbatch: error: Temporary disk specification can not be satisfied
  sbatch: error: Batch job submission failed: Requested node configuration is not available
