entry: slurm/db-innodb-settings
tested_on: Slurm 24.11
scenario: ea318bad7922
remedy: f9690fe5150e
verdict: diagnosed
output: |
  slurmdbd: accounting_storage/as_mysql: _check_mysql_concat_is_sane: MySQL server version is: 11.8.10-MariaDB-0+deb13u1 from Debian
  slurmdbd: error: Database settings not recommended values: innodb_buffer_pool_size innodb_lock_wait_timeout
  slurmdbd: slurmdbd version 24.11.5 started
