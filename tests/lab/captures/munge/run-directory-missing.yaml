entry: munge/run-directory-missing
tested_on: Slurm 24.11
scenario: 6c1340133294
remedy: 2be5cd840e14
verdict: diagnosed
output: |
  munged: Error: Failed to check socket dir "/run/munge": cannot canonicalize "/run/munge": No such file or directory
