entry: slurm/db-unreachable
tested_on: Slurm 24.11
scenario: 8144ef3b064d
remedy: 019067147e36
verdict: diagnosed
output: |
  slurmdbd: error: mysql_real_connect failed: 2002 Can't connect to server on '127.0.0.1' (115)
  slurmdbd: error: The database must be up when starting the MYSQL plugin.  Trying again in 5 seconds.
