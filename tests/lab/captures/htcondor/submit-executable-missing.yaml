entry: htcondor/submit-executable-missing
tested_on: HTCondor 23.9
scenario: c667b24aec31
remedy: 318cda15a19d
verdict: diagnosed
output: |
  Submitting job(s)
  ERROR: Executable file python3 does not exist
