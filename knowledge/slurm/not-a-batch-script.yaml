title: The file given to sbatch does not start with an interpreter line
match:
  - This does not look like a batch script
  - "line must start with #! followed by the path to an interpreter"
cause: The first two bytes must be `#!`. A blank line, a space or a byte-order mark comes first, the line is missing, or sbatch was handed a program or command instead of a script.
steps:
  - do: The output must begin with `#` and `!`; `357 273 277` is a byte-order mark.
    run: head -c 16 {script} | od -c
changes:
  - by: user
    file: job script
    where: the very first line
    add: "#!/bin/bash"
    basis: reproduced
    tested_on: Slurm 24.11
  - by: user
    when: you want to submit a single command
    apply: sbatch --wrap="{command}"
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/sbatch/sbatch.c
examples: "sbatch: error: This does not look like a batch script.  The first"
