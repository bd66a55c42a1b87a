entry: slurm/prolog-failed
tested_on: Slurm 24.11
scenario: 71bed92c7405
remedy: 5425589c1fed
verdict: diagnosed
output: |
  [2027-01-02T13:33:54.005] error: run_command: prolog can not be executed (/etc/slurm/prolog) Permission denied
  [2027-01-02T13:33:54.005] error: prolog didn't run: status:127 reason:Run command failed - configuration error
  [2027-01-02T13:33:54.005] error: [job 1] prolog failed status=0:0
