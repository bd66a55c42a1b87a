entry: slurm/node-registration-invalid
tested_on: Slurm 24.11
scenario: b9241b96ee3f
remedy: 2ac1b93dbf81
verdict: diagnosed
output: |
  [2027-01-02T13:33:29.168] error: _slurm_rpc_node_registration node=node01: Invalid argument
