entry: slurm/spool-dir-unusable
tested_on: Slurm 24.11
scenario: bd64e9b97905
remedy: 4bc0060b3800
verdict: diagnosed
output: |
  slurmd: error: Domain socket directory /var/spool/slurm/d: No such file or directory
  slurmd: error: xcpuinfo_hwloc_topo_load: failed (load will be required after read failures).
  slurmd: fatal: mkdir(/var/spool/slurm/d): No such file or directory
