user: export SLURM_CPUS_PER_TASK=2 SLURM_TRES_PER_TASK=cpu=1
job: srun hostname
values: {cpus: "2", program: hostname}
instead: true
