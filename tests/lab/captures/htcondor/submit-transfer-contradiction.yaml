entry: htcondor/submit-transfer-contradiction
tested_on: HTCondor 23.9
scenario: 49ebc8988577
remedy: bcefcd084eb9
verdict: diagnosed
output: |
  Submitting job(s)
  ERROR: you specified files you want Condor to transfer via
  "transfer_input_files", but you disabled should_transfer_files.
