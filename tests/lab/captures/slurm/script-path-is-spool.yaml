entry: slurm/script-path-is-spool
tested_on: Slurm 24.11
scenario: f19565af2c41
remedy: f215aaf5f1d2
verdict: diagnosed
output: |
  /var/spool/slurmd/job00001/slurm_script: line 3: /var/spool/slurmd/job00001/common.sh: No such file or directory
