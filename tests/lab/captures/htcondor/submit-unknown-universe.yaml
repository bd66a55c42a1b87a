entry: htcondor/submit-unknown-universe
tested_on: HTCondor 23.9
scenario: 6fe04f28f1df
remedy: c2185f0f37db
verdict: diagnosed
output: |
  Submitting job(s)ERROR: 'Standard' is not a supported universe.
