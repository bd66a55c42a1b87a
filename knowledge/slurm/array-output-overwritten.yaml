title: Array tasks or jobs write over one another's log
symptoms:
  - slurm array tasks all write to the same output file
  - only the last array task's log survives
  - sbatch output is garbled, mixed from several jobs
  - each new slurm job overwrites the previous log file
  - I get a single log for my whole slurm job array
cause: The `--output` name is the same for every task (a fixed name, or `%A` without `%a`), and each task truncates the file as it starts.
changes:
  - by: user
    do: Give each task its own file, for `--error` too. For plain jobs use `%j`.
    file: job script
    set: "#SBATCH --output=%x-%A_%a.out"
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/doc/man/man1/sbatch.1
