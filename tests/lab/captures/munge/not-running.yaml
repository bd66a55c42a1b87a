entry: munge/not-running
tested_on: Slurm 24.11
scenario: 11efa7acd339
remedy: 27adae4494d5
verdict: diagnosed
output: |
  sinfo: error: If munged is up, restart with --num-threads=10
  sinfo: error: Munge encode failed: Failed to access "/run/munge/munge.socket.2": No such file or directory (Did you start munged?)
  sinfo: error: slurm_buffers_pack_msg: auth_g_create: REQUEST_PARTITION_INFO has authentication error
  slurm_load_partitions: Protocol authentication error
