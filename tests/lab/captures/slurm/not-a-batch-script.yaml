entry: slurm/not-a-batch-script
tested_on: Slurm 24.11
scenario: c6bb4c1f1959
remedy: f3f3ead50a5b
verdict: diagnosed
output: |
  sbatch: error: This does not look like a batch script.  The first
  sbatch: error: line must start with #! followed by the path to an interpreter.
  sbatch: error: For instance: #!/bin/sh
