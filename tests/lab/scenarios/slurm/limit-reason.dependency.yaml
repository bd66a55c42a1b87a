entry: slurm/limit-reason#DependencyNeverSatisfied
job: slurm-job --dependency=afterok:$(sbatch --parsable --wrap=false) job.sh
check: slurm-wait
