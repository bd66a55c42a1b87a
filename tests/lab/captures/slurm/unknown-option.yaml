entry: slurm/unknown-option
tested_on: Slurm 24.11
scenario: 8b31e43a15d8
remedy: 2e5e54b560f4
verdict: diagnosed
output: |
  sbatch: unrecognized option '--workdir=/home/alice'
  Try "sbatch --help" for more information
