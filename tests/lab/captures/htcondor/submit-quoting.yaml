entry: htcondor/submit-quoting
tested_on: HTCondor 23.9
scenario: 06eeaf18d900
remedy: 65b8b0e898c4
verdict: diagnosed
output: |
  Submitting job(s)ERROR: Found illegal unescaped double-quote: "two words"
  The full arguments you specified were: -n 3 "two words"
