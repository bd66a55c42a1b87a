entry: slurm/config-unknown-key
tested_on: Slurm 24.11
scenario: b9b4850304ad
remedy: bc5a35651994
verdict: diagnosed
output: |
  slurmctld: error: _parse_next_key: Parsing error at unrecognized key: SlurmdTimout
  slurmctld: fatal: Unable to process configuration file
