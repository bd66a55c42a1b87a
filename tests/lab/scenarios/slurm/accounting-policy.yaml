rig: slurmdbd
root: sacctmgr -i modify qos normal set MaxWall=10 Flags=DenyOnLimit
script: |
  #SBATCH --time=30
  hostname
job: slurm-job 2>&1 | tail -n 1; test "${PIPESTATUS[0]}" = 0
values: {limit: "10"}
