title: srun was given no program to run
match:
  - phrase: No command given to execute
    with_any: [srun]
cause: Only options reached srun. The program's name is missing, sits in an empty variable, or was cut off by a broken `\` line continuation.
changes:
  - by: user
    do: End the line with the program, as in `srun --pty bash`. Remove any space after a trailing backslash.
    basis: upstream
sources: https://github.com/SchedMD/slurm/blob/master/src/srun/opt.c
examples: "srun: fatal: No command given to execute."
