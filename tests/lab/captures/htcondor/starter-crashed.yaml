entry: htcondor/starter-crashed
tested_on: HTCondor 23.9
scenario: c01f51db4ada
remedy: d5956eed16e8
verdict: diagnosed
output: |
  01/02/27 13:40:51 slot1_1: Changing state: Owner -> Claimed
  01/02/27 13:40:51 slot1_1: Got activate_claim request from shadow (127.0.0.1)
  01/02/27 13:40:51 slot1_1: Remote job ID is 1.0
  01/02/27 13:40:51 slot1_1: Got universe "VANILLA" (5) from request classad
  01/02/27 13:40:51 slot1_1: State change: claim-activation protocol successful
  01/02/27 13:40:51 slot1_1: Changing activity: Idle -> Busy
  01/02/27 13:40:51 Starter pid 392 died on signal 11 (signal 11 (Segmentation fault))
  01/02/27 13:40:51 check_recovery_file: could not open '/var/lib/condor/execute/dir_392/.recover', error 13 : Permission denied
  01/02/27 13:40:51 slot1_1: State change: starter exited
  01/02/27 13:40:51 slot1_1: Changing activity: Busy -> Idle
