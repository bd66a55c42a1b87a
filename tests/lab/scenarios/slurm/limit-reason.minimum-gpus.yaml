entry: slurm/limit-reason#QOSMinGRES
rig: slurmdbd
config: |
  GresTypes=gpu
  AccountingStorageTRES=gres/gpu
  NodeName=node01 CPUs=2 RealMemory=2000 Gres=gpu:2
files: {/etc/slurm/gres.conf: "Name=gpu File=/dev/gpu[0-1]\n"}
root: sacctmgr -i modify qos normal set MinTRES=gres/gpu=1 Flags=DenyOnLimit
values: {count: "1"}
