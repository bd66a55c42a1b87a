title: The job got less memory than intended
symptoms:
  - slurm gave my job megabytes when I meant gigabytes
  - job only gets a little memory although the slurm node has hundreds of GB
  - sbatch --mem is shared by all tasks instead of per task
  - sbatch job without --mem gets a tiny default allocation
  - slurm memory request without a unit is far too small
cause: A bare number is megabytes, and `--mem` is for each node, shared by all the tasks there. With no request the job gets the site's default, however large the node.
steps:
  - do: See what was granted.
    run: sacct -X -j {job} -o reqmem,alloctres%60
changes:
  - by: user
    do: Write the unit. Use `--mem-per-cpu` instead if the need grows with the task count.
    file: job script
    set: "#SBATCH --mem={gigabytes}G"
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man1/sbatch.1
