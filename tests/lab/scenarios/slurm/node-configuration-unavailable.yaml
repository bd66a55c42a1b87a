config: |
  GresTypes=gpu
  NodeName=node01 CPUs=2 RealMemory=2000 Gres=gpu:2
files: {/etc/slurm/gres.conf: "Name=gpu File=/dev/gpu[0-1]\n"}
script: |
  #SBATCH --gres=gpu:4
  hostname
values: {option: gres, amount: "gpu:2"}
