title: sbatch got both --wrap and a script or arguments
match: Script arguments not permitted with --wrap option
cause: "`--wrap` takes the whole command as one word. Without quotes, the remaining words look like a script and its arguments."
changes:
  - by: user
    do: Quote the command, or drop `--wrap` and name a script.
    apply: sbatch --wrap="{command}"
    basis: reproduced
    tested_on: Slurm 24.11
sources: https://github.com/SchedMD/slurm/blob/master/src/sbatch/opt.c
examples: "sbatch: error: Script arguments not permitted with --wrap option"
