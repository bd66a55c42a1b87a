entry: slurm/low-tmp-disk
tested_on: Slurm 24.11
scenario: 36861ce1627d
remedy: 025948421944
verdict: diagnosed
output: |
  [2027-01-02T13:33:10.397] error: NOTE: Trying backup state save file. Jobs may be lost!
  [2027-01-02T13:33:10.877] error: Setting node node01 state to INVAL with reason:Low TmpDisk
  [2027-01-02T13:33:10.877] error: _slurm_rpc_node_registration node=node01: Invalid argument
