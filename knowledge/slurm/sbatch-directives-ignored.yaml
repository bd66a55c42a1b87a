title: Slurm ignores the SBATCH lines of the script
symptoms:
  - sbatch ignores my SBATCH directives and the job gets default resources
  - slurm job lands in the wrong partition with one cpu although the script asks for more
  - options after the script name have no effect in sbatch
  - memory and time in my SBATCH header are not applied
  - slurm job gets default name and output file despite my settings
  - SBATCH lines work as command line flags but not in the script
  - SBATCH time and mem lines placed below module load are ignored
  - "jobs are charged to my default account although the script has an SBATCH account line"
  - "indented SBATCH lines in a generated script have no effect"
cause: sbatch stops reading directives at the first command. It also skips indented lines (leading spaces, common in generated scripts), `# SBATCH` and `#sbatch`, gives options after the script's name to the script, and lets `SBATCH_*` variables override the file.
steps:
  - do: Look for a command above the directives, and for overrides.
    run: head -30 {script}; env | grep ^SBATCH_
changes:
  - by: user
    do: Put every `#SBATCH` line straight after the `#!` line, starting in the first column, with literal values, and submit with `sbatch`, not `bash`.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/sbatch/opt.c
