entry: htcondor/submit-getenv-forbidden
tested_on: HTCondor 23.9
scenario: 9acf4ef6cef8
remedy: 858b620a3c1f
verdict: diagnosed
output: |
  Submitting job(s)ERROR:
  getenv = true command not allowed because administrator has set SUBMIT_ALLOW_GETENV = false
