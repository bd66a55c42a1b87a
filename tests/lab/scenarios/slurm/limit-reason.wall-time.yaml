entry: slurm/limit-reason#QOSMaxWallDurationPerJobLimit
rig: slurmdbd
root: sacctmgr -i modify qos normal set MaxWall=10
script: |
  #SBATCH --time=30
  hostname
values: {limit: "10"}
