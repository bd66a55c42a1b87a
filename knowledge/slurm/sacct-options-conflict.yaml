title: sacct refuses this combination of options
match:
  - you must also request specific jobs with the '-j' option
  - Options --batch-script and --env-vars are mutually exclusive
  - Options -o(--format) and -l(--long) are mutually exclusive
cause: "`--batch-script` and `--env-vars` work one at a time and only with `-j`, and `--long` is itself a format."
steps:
  - do: See whether an alias adds options of its own.
    run: type sacct
changes:
  - by: user
    do: Drop one of the pair, as in `sacct -j JOBID --batch-script`.
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/src/sacct/options.c
examples: "sacct: fatal: Options --batch-script and --env-vars are mutually exclusive"
