config: WaitTime=1
files: {uneven.sh: "sleep $((SLURM_PROCID * 4))\n"}
user: export SLURM_NTASKS=2
job: srun bash uneven.sh
values: {program: bash uneven.sh}
instead: true
