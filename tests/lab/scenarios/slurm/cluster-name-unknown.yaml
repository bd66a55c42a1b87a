rig: slurmdbd
script: |
  #SBATCH --clusters=gpu2
  hostname
