script: |
  #SBATCH --output=/home/bob/run.out
  hostname
paste: grep error /var/log/slurm/slurmd.log
values: {directory: /home/alice}
