entry: slurm/output-file-unwritable
tested_on: Slurm 24.11
scenario: '328164959140'
remedy: 0f121167c8f3
verdict: diagnosed
output: |
  [2027-01-02T13:33:39.038] [1.batch] error: Could not open stdout file /home/bob/run.out: Permission denied
  [2027-01-02T13:33:39.039] [1.batch] error: _fork_all_tasks: IO setup failed: Slurmd could not connect IO
  [2027-01-02T13:33:39.042] [1.batch] stepd_cleanup: done with step (rc[0xfb5]:Slurmd could not connect IO, cleanup_rc[0x0]:No error)
