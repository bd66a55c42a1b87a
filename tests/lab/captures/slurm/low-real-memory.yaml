entry: slurm/low-real-memory
tested_on: Slurm 24.11
scenario: f0afd0d844d4
remedy: ef03774eb0a0
verdict: diagnosed
output: |
  [2027-01-02T13:33:10.223] error: Could not open job state file /var/spool/slurmctld/job_state: No such file or directory
  [2027-01-02T13:33:10.223] error: NOTE: Trying backup state save file. Jobs may be lost!
  [2027-01-02T13:33:10.835] error: Setting node node01 state to INVAL with reason:Low RealMemory (reported:24102 < 100.00% of configured:9000000)
  [2027-01-02T13:33:10.835] error: _slurm_rpc_node_registration node=node01: Invalid argument
