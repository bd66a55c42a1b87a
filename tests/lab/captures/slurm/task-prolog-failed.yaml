entry: slurm/task-prolog-failed
tested_on: Slurm 24.11
scenario: fdb055a1b843
remedy: b5d2db25de11
verdict: diagnosed
output: |
  slurmstepd-node01: error: run_command: slurm task_prolog can not be executed (/etc/slurm/task-prolog) Permission denied
  slurmstepd-node01: error: slurm task_prolog did not exit normally. reason: Run command failed - configuration error
  slurmstepd-node01: error: TaskProlog failed status=1
