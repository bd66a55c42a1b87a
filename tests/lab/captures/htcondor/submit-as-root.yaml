entry: htcondor/submit-as-root
tested_on: HTCondor 23.9
scenario: 5de6c4e91edc
remedy: 28912fb91293
verdict: diagnosed
output: |
  Submitting job(s)
  ERROR: Cannot allocate a cluster id
