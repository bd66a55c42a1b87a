script: |
  #SBATCH --chdir=/data/alice
  hostname
job: srun --chdir=/data/alice hostname
values: {shared_directory: /home/alice, program: hostname}
instead: true
