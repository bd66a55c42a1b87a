entry: htcondor/starter-crashed
tested_on: HTCondor 23.9
scenario: f538823059bb
remedy: d5956eed16e8
verdict: diagnosed
output: |
  01/02/27 14:54:35 slot1_1: Changing state: Owner -> Claimed
  01/02/27 14:54:35 slot1_1: Got activate_claim request from shadow (127.0.0.1)
  01/02/27 14:54:35 slot1_1: Remote job ID is 1.0
  01/02/27 14:54:35 slot1_1: Got universe "VANILLA" (5) from request classad
  01/02/27 14:54:35 slot1_1: State change: claim-activation protocol successful
  01/02/27 14:54:35 slot1_1: Changing activity: Idle -> Busy
  01/02/27 14:54:35 Starter pid 324 died on signal 11 (signal 11 (Segmentation fault))
  01/02/27 14:54:35 check_recovery_file: could not open '/var/lib/condor/execute/dir_324/.recover', error 13 : Permission denied
  01/02/27 14:54:35 slot1_1: State change: starter exited
  01/02/27 14:54:35 slot1_1: Changing activity: Busy -> Idle
