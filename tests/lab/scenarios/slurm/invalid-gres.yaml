config: |
  GresTypes=gpu
  NodeName=node01 CPUs=2 RealMemory=2000 Gres=gpu:a100:2
files: {/etc/slurm/gres.conf: "Name=gpu Type=a100 File=/dev/gpu[0-1]\n"}
script: |
  #SBATCH --gres=a100:1
  hostname
values: {type: a100, count: "1"}
