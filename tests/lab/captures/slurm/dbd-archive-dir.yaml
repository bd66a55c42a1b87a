entry: slurm/dbd-archive-dir
tested_on: Slurm 24.11
scenario: f1bc400b2816
remedy: 941902b73c8d
verdict: diagnosed
output: |
  slurmdbd: fatal: Failed to stat the archive directory /var/spool/slurm/archive: No such file or directory
