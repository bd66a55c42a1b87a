script: |
  #SBATCH --workdir=/home/alice
  hostname
values: {option: workdir}
