entry: htcondor/submit-units-missing
tested_on: HTCondor 23.9
scenario: cacd0805a57a
remedy: 228922db1c82
verdict: diagnosed
output: |
  Submitting job(s)ERROR:
  ERROR: request_disk=5000 defaults to kilobytes, must contain a units suffix (i.e K, M, or B)
