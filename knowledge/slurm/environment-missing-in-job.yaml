title: The job lacks modules or variables that your shell has
symptoms:
  - my script works on the login node but under sbatch the environment variables and modules are missing
  - srun tasks lose PATH and LD_LIBRARY_PATH after I added --export to sbatch
  - conda environment is not active inside my sbatch job
  - slurm job picks up a different python than my shell
  - bashrc aliases and functions are unavailable in slurm batch jobs
  - exported variables do not reach my slurm job
  - modules load fine over ssh but not in sbatch scripts
  - module command or conda activate does not work in slurm batch jobs
  - sbatch job suddenly cannot find python once I pass --export
  - "slurm jobs submitted by a pipeline or workflow tool start without my environment variables"
cause: Slurm copies exported variables but runs no start-up files. `--export=VAR=value` or `--export=NONE` drops the rest, and srun inherits that choice. Workflow tools and `SBATCH_EXPORT` can add that option unseen; `sacct -o submitline%200` shows the command.
steps:
  - do: See what a task gets.
    run: sbatch --wrap='srun env'
changes:
  - by: user
    do: Write `--export=ALL,VAR=value`, and load modules inside the script. After `--export=NONE`, pass the script's environment on to its steps.
    file: job script
    where: before srun
    set: export SLURM_EXPORT_ENV=ALL
    basis: upstream
sources:
  - https://slurm.schedmd.com/faq.html
  - https://slurm.schedmd.com/srun.html
