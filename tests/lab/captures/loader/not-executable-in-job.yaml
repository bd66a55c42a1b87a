entry: loader/not-executable-in-job
tested_on: Slurm 24.11
scenario: 2ac7c60eec2a
remedy: 69dec45b4fc4
verdict: diagnosed
output: |
  /var/spool/slurmd/job00001/slurm_script: line 2: ./run.sh: Permission denied
