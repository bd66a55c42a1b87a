title: An environment variable or the argument list is too long for the job
match:
  - phrase: environment variable {name} is too long
    with_any: [slurmstepd, srun, sbatch]
  - "execve(): {program}: Argument list too long"
  - "sbatch: Argument list too long"
  - "srun: Argument list too long"
cause: Linux limits each argument and variable to 128 KB, and their total too. Expanded wildcards, a long `--wrap` command or a swollen variable exceed that.
steps:
  - do: Find the largest variables.
    run: env | awk -F= '{print length($0), $1}' | sort -rn | head -5
changes:
  - by: user
    do: Put the command in a script and long lists in a file, and unset large variables before you submit.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/common/env.c
examples: "slurmstepd: error: execve(): /usr/bin/python3: Argument list too long"
