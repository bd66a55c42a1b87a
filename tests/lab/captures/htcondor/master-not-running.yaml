entry: htcondor/master-not-running
tested_on: HTCondor 23.9
scenario: 54d5448cdae9
remedy: 969bf158a656
verdict: diagnosed
output: |
  Can't find address for local master
  Perhaps you need to query another pool.
