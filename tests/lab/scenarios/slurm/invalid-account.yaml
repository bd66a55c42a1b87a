rig: slurmdbd
script: |
  #SBATCH --account=chemistry
  hostname
values: {name: physics}
