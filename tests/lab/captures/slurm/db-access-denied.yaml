entry: slurm/db-access-denied
tested_on: Slurm 24.11
scenario: 7706e666267f
remedy: 4bff3a562494
verdict: diagnosed
output: |
  slurmdbd: error: mysql_real_connect failed: 1044 Access denied for user 'slurm'@'localhost' to database 'slurm_acct_db'
  slurmdbd: error: The database must be up when starting the MYSQL plugin.  Trying again in 5 seconds.
