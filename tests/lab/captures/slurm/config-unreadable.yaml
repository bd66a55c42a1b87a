entry: slurm/config-unreadable
tested_on: Slurm 24.11
scenario: fb77b33e9031
remedy: 9684cc000953
verdict: diagnosed
output: |
  sinfo: error: s_p_parse_file: unable to read "/etc/slurm/slurm.conf": Permission denied
  sinfo: error: ClusterName needs to be specified
  sinfo: fatal: Unable to process configuration file
