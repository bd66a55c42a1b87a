entry: htcondor/submit-crlf-script
tested_on: HTCondor 23.9
scenario: 1ca772611c8c
remedy: 8b27f6bcd0ff
verdict: diagnosed
output: |
  Submitting job(s)
  ERROR: Executable file job.sh is a script with CRLF (DOS/Windows) line endings.
  This generally doesn't work, and you should probably run 'dos2unix job.sh' -- or a similar tool -- before you resubmit.
