entry: slurm/dbd-unreachable
tested_on: Slurm 24.11
scenario: 2c453a868d0a
remedy: e1c6abb39905
verdict: diagnosed
output: |
  sacct: error: _open_persist_conn: failed to open persistent connection to host:node01:6819: Connection refused
  sacct: error: Sending PersistInit msg: Connection refused
  sacct: error: Problem talking to the database: Connection refused
