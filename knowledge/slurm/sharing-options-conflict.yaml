title: The options ask both to share and not to share resources
match:
  - "--exclusive and --overlap are mutually exclusive"
  - "--exclusive and --oversubscribe options are mutually exclusive"
  - "--exact and --whole are mutually exclusive"
cause: One of the pair often comes from a variable or a launcher rather than from your command line.
steps:
  - do: Look for the hidden one.
    run: env | grep -E '^(SLURM|SBATCH|SALLOC)_(OVERLAP|EXCLUSIVE|EXACT|WHOLE)'
changes:
  - by: user
    do: Keep one option and unset the other's variable. Use `--overlap` for steps that share CPUs, and `--exact` for steps that divide them.
    basis: upstream
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/srun/opt.c
  - https://slurm.schedmd.com/srun.html
examples: "srun: error: --exclusive and --overlap are mutually exclusive"
