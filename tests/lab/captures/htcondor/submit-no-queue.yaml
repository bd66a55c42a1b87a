entry: htcondor/submit-no-queue
tested_on: HTCondor 23.9
scenario: 3321979bda77
remedy: 62a3e2006ca3
verdict: diagnosed
output: |
  Submitting job(s)
  ERROR: on Line 1 of submit file: no queue statement

  ERROR: Failed to parse command file (line 1).
