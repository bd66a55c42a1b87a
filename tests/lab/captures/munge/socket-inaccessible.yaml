entry: munge/socket-inaccessible
tested_on: Slurm 24.11
scenario: 0b5f5075eaca
remedy: 8eac7f6c0111
verdict: diagnosed
output: |
  sinfo: error: If munged is up, restart with --num-threads=10
  sinfo: error: Munge encode failed: Failed to access "/run/munge/munge.socket.2": Permission denied
  sinfo: error: slurm_buffers_pack_msg: auth_g_create: REQUEST_PARTITION_INFO has authentication error
  slurm_load_partitions: Protocol authentication error
