entry: loader/bad-interpreter
tested_on: glibc 2.41
scenario: 7bfebbcb28e2
remedy: ee485e3e1d35
verdict: diagnosed
output: |
  /usr/local/bin/lab-shell: line 23: ./job.sh: cannot execute: required file not found
