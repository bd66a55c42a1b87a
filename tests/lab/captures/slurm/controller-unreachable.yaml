entry: slurm/controller-unreachable
tested_on: Slurm 24.11
scenario: ac2aa71089c7
remedy: 793327fa3cff
verdict: diagnosed
output: |
  srun: error: Unable to allocate resources: Unable to contact slurm controller (connect failure)
