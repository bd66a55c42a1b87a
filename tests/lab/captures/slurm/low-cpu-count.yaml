entry: slurm/low-cpu-count
tested_on: Slurm 24.11
scenario: 374603dfce0f
remedy: 88b98fb2952a
verdict: diagnosed
output: |
  [2027-01-02T13:33:07.467] error: NOTE: Trying backup state save file. Jobs may be lost!
  [2027-01-02T13:33:07.928] error: Setting node node01 state to INVAL with reason:Low socket*core*thread count, Low CPUs
  [2027-01-02T13:33:07.928] error: _slurm_rpc_node_registration node=node01: Invalid argument
