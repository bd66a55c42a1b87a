title: An SBATCH line holds text that is not an option
match:
  - Invalid directive found in batch script
  - phrase: "line {line}: Unmatched"
    with_all: ["sbatch: fatal"]
  - phrase: "sbatch: error: Invalid argument:"
  - "Change from #SLURM to #SBATCH in your script"
cause: A word on an `#SBATCH` line belongs to no option. Spaces around `=` or inside a value, an unclosed quote, a comment without `#`, or a long dash pasted from a document do this.
steps:
  - do: Find the word from the message. Sequences such as `M-b` are non-ASCII dashes or spaces.
    run: grep -n '^#S' {script} | cat -A
changes:
  - by: user
    do: Retype the line with plain hyphens, no space around `=`, and quotes around any value that holds spaces.
    file: job script
    set: "#SBATCH --{option}={value}"
    basis: reproduced
    tested_on: Slurm 24.11
sources: https://github.com/SchedMD/slurm/blob/master/src/sbatch/opt.c
examples: "sbatch: error: Invalid directive found in batch script: 16G"
