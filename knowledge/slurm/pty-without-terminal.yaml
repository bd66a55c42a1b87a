title: The interactive command has no terminal
match:
  - Not using a pseudo-terminal, disregarding --pty
  - "no controlling terminal: please set --no-shell"
  - incompatible with --pty
  - Waiting for program to be placed in the foreground
symptoms:
  - srun bash gives no prompt and tab completion does not work
  - interactive slurm shell has no job control or arrow keys
cause: "`srun --pty` and `salloc` need a terminal in the foreground, and `--pty` cannot go with `--output`, `--error` or `--input`. Scripts, pipes, CI and `ssh host command` give none."
changes:
  - by: user
    do: Use `ssh -t` for an interactive session. In scripts drop `--pty`, and use `sbatch --wait` or `salloc --no-shell`.
    basis: suggested
  - by: user
    when: the shell runs but has no prompt
    do: It was started without a terminal. Use `srun --pty bash`, with `--pty` before the command.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/srun/srun_job.c
  - https://github.com/SchedMD/slurm/blob/master/src/salloc/salloc.c
examples: "srun: error: Not using a pseudo-terminal, disregarding --pty option"
