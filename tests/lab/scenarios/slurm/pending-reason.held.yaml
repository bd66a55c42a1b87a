entry: slurm/pending-reason#JobHeldUser
job: slurm-job --hold job.sh
check: slurm-wait
