entry: slurm/node-name-unknown
tested_on: Slurm 24.11
scenario: 7fb27e3b0332
remedy: d0bb112a174f
verdict: diagnosed
output: |
  slurmctld: slurmctld version 24.11.5 started on cluster cluster(3183)
  slurmctld: No memory enforcing mechanism configured.
  slurmctld: Recovered state of 1 nodes
  slurmctld: Recovered information about 0 jobs
  slurmctld: error: _find_node_record: lookup failure for node "node02"
  slurmctld: build_part_bitmap: invalid node name node02 in partition
  slurmctld: fatal: Invalid node names in partition batch
