entry: runtime/bad-alloc
tested_on: Slurm 24.11
scenario: 9a17ab32a35d
remedy: b1662071e71c
verdict: diagnosed
output: |
  terminate called after throwing an instance of 'std::bad_alloc'
    what():  std::bad_alloc
  /var/spool/slurmd/job00001/slurm_script: line 3:   320 Aborted                 ./solver
