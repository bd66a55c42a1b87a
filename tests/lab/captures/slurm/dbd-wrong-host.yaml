entry: slurm/dbd-wrong-host
tested_on: Slurm 24.11
scenario: 06a15618b082
remedy: ee48922d215e
verdict: diagnosed
output: |
  slurmdbd: accounting_storage/as_mysql: _check_mysql_concat_is_sane: MySQL server version is: 11.8.10-MariaDB-0+deb13u1 from Debian
  slurmdbd: error: Database settings not recommended values: innodb_buffer_pool_size innodb_lock_wait_timeout
  slurmdbd: fatal: This host not configured to run SlurmDBD ((node01 or node01) != db1 | (backup) (null))
