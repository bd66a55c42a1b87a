entry: slurm/db-column-limit-zero
tested_on: Slurm 24.11
scenario: b7a6ae49717b
remedy: b5f7b9f01b8e
verdict: diagnosed
output: |
  slurmdbd: accounting_storage/as_mysql: _check_mysql_concat_is_sane: MySQL server version is: 11.8.10-MariaDB-0+deb13u1 from Debian
  slurmdbd: error: mysql_query failed: 5027 Number of columns in result (=1) set execeeds maxmimum allowed number of columns (=0)
  select @var := concat('');
  slurmdbd: fatal: _check_mysql_concat_is_sane: null result from query `select @var := concat('');`
