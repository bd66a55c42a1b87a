entry: slurm/cluster-name-unknown
tested_on: Slurm 24.11
scenario: bb151af840b6
remedy: a718ddedd6ee
verdict: diagnosed
output: |
  sbatch: error: No cluster 'gpu2' known by database.
  sbatch: error: 'gpu2' can't be reached now, or it is an invalid entry for --cluster.  Use 'sacctmgr list clusters' to see available clusters.
