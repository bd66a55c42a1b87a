title: The request needs more CPUs than the allocation or partition has
match:
  - More processors requested than permitted
  - Requested more tasks than available processors
cause: For a step, srun's tasks times CPUs per task exceed what the job holds; an inherited `SLURM_*` variable or cores reserved for the system can tip it over. At submission, the total exceeds what the requested nodes or the partition can give.
steps:
  - do: Compare `NumCPUs`, `NumTasks` and `CPUs/Task` with the srun line.
    run: scontrol show job {job}
  - do: Run this just before srun to see what it inherits.
    run: env | grep -E 'SLURM_(NTASKS|CPUS_PER_TASK|JOB_CPUS_PER_NODE|TRES_PER_TASK)'
changes:
  - by: user
    when: the message says "Unable to create step"
    do: Raise `--ntasks` or `--cpus-per-task` in the `#SBATCH` lines, or lower them on the srun line. If you are in an old salloc shell, leave it first.
    file: job script
    set: "#SBATCH --ntasks={tasks}"
    values: {tasks: at least as many as srun starts}
    basis: reproduced
    tested_on: Slurm 24.11
  - by: user
    when: the job is refused at submission
    do: Ask for more `--nodes` or fewer CPUs; `sinfo -o '%P %D %c'` shows what exists.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/common/slurm_errno.c
  - https://github.com/E3SM-Project/scream/pull/2111
examples: "srun: error: Unable to create step for job 8812: More processors requested than permitted"
