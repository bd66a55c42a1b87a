entry: slurm/preemption-config
tested_on: Slurm 24.11
scenario: '979583321181'
remedy: 81ace7bbb764
verdict: diagnosed
output: |
  slurmctld: error: PreemptType and PreemptMode values incompatible
  slurmctld: fatal: Unable to process configuration file
