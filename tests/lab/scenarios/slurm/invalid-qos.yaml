rig: slurmdbd
root: sacctmgr -i add qos long
script: |
  #SBATCH --qos=long
  hostname
values: {qos: normal}
