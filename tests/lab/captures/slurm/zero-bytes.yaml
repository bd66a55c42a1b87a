entry: slurm/zero-bytes
tested_on: Slurm 22.05
scenario: 948ba3fb1809
remedy: 213999f29aa8
verdict: diagnosed
output: |
  slurm_load_partitions: Zero Bytes were transmitted or received
