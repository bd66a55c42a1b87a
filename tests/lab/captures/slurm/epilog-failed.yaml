entry: slurm/epilog-failed
tested_on: Slurm 24.11
scenario: c6c995d15278
remedy: ae57915c0567
verdict: diagnosed
output: |
  [2027-01-02T13:32:36.028] error: run_command: epilog can not be executed (/etc/slurm/epilog) Permission denied
  [2027-01-02T13:32:36.028] error: epilog didn't run: status:127 reason:Run command failed - configuration error
  [2027-01-02T13:32:36.028] error: [job 1] epilog failed status=0:0
