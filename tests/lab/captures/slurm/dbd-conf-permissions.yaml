entry: slurm/dbd-conf-permissions
tested_on: Slurm 24.11
scenario: fb5097d7a976
remedy: 057e91d12c9a
verdict: diagnosed
output: |
  slurmdbd: fatal: slurmdbd.conf file /etc/slurm/slurmdbd.conf should be 600 is 644 accessible for group or others
