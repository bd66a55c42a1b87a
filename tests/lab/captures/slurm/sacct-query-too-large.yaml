entry: slurm/sacct-query-too-large
tested_on: Slurm 24.11
scenario: 2c23d1ba4003
remedy: deea02153e4a
verdict: diagnosed
output: |
  JobID           JobName  Partition    Account  AllocCPUS      State ExitCode
  ------------ ---------- ---------- ---------- ---------- ---------- --------
  sacct: error: Too wide of a date range in query
