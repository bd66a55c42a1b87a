script: |
  #SBATCH --constraint=skylake
  hostname
change: Features
values: {features: skylake}
