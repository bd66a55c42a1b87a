entry: slurm/configless-disabled
tested_on: Slurm 24.11
scenario: e2b48e0876a0
remedy: e7be9e21d255
verdict: diagnosed
output: |
  slurmctld: SchedulerParameters=batch_sched_delay=0,sched_interval=1
  slurmctld: error: _slurm_rpc_config_request: Rejected request as configless is disabled
  slurmctld: error: _slurm_rpc_config_request: Rejected request as configless is disabled
