entry: munge/key-mismatch
tested_on: Slurm 24.11
scenario: 0b270dc358bc
remedy: 56308c453ecb
verdict: diagnosed
output: |
  slurmctld: select/cons_tres: select_p_reconfigure: select/cons_tres: reconfigure
  slurmctld: select/cons_tres: part_data_create_array: select/cons_tres: preparing for 1 partitions
  slurmctld: Running as primary controller
  slurmctld: error: Munge decode failed: Invalid credential
  slurmctld: auth/munge: _print_cred: ENCODED: Thu Jan 01 00:00:00 1970
  slurmctld: auth/munge: _print_cred: DECODED: Thu Jan 01 00:00:00 1970
  slurmctld: error: slurm_unpack_received_msg: [[node01]:14025] auth_g_verify: REQUEST_PARTITION_INFO has authentication error: Unspecified error
  slurmctld: error: slurm_unpack_received_msg: [[node01]:14025] Protocol authentication error
