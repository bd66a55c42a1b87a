entry: loader/windows-line-endings
tested_on: glibc 2.41
scenario: c0fc2659d788
remedy: 8b27f6bcd0ff
verdict: diagnosed
output: |
  job.sh: line 3: $'\r': command not found
