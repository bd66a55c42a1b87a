entry: htcondor/authorization-denied
tested_on: HTCondor 23.9
scenario: e583c4e5a007
remedy: 233d6bf9b36f
verdict: diagnosed
output: |
  Submitting job(s)
  ERROR: Failed to connect to local queue manager
  SECMAN:2010:Received "DENIED" from server for user alice@node01 using method FS.
