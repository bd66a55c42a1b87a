title: sbatch cannot open the script
match: "sbatch: error: Unable to open file {file}"
cause: sbatch takes the first word that is not an option as the script, and `{file}` is no readable file. If that is not your script's name, an option was split by a space or has a typographic dash.
steps:
  - do: Check the path from the directory where you submit.
    run: ls -l {file}
changes:
  - by: user
    do: Give the right path, after all options, and write options as `--name=value`. Submit a plain command with `--wrap`.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/sbatch/sbatch.c
examples: "sbatch: error: Unable to open file run_md.sh"
