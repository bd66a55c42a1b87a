entry: htcondor/submit-user-disabled
tested_on: HTCondor 23.9
scenario: 70f2ebefa332
remedy: 8000d639ac10
verdict: diagnosed
output: |
  Submitting job(s)
  ERROR: User alice@node01 is disabled
  User is disabled
