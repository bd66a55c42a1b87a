entry: loader/command-not-found-in-job
tested_on: Slurm 24.11
scenario: 400d112be972
remedy: edcef678576c
verdict: diagnosed
output: |
  /var/spool/slurmd/job00001/slurm_script: line 2: samtools: command not found
