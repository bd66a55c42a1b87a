entry: htcondor/submit-cannot-open-file
tested_on: HTCondor 23.9
scenario: 2cc8cb8eb9ea
remedy: 8b6ea7fa6f73
verdict: diagnosed
output: |
  Submitting job(s)ERROR: No such directory: /home/alice/run1
