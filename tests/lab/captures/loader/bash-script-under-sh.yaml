entry: loader/bash-script-under-sh
tested_on: glibc 2.41
scenario: 8d0a1f67fd53
remedy: a9e363c6563b
verdict: diagnosed
output: |
  ./job.sh: 2: source: not found
