entry: slurm/more-processors-than-permitted
tested_on: Slurm 24.11
scenario: fd0f6aa77360
remedy: 56cdb0a503b3
verdict: diagnosed
output: |
  srun: error: Unable to create step for job 1: More processors requested than permitted
