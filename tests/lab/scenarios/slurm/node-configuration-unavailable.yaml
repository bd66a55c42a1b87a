config: GresTypes=gpu
script: |
  #SBATCH --gres=gpu:1
  hostname
change: none
