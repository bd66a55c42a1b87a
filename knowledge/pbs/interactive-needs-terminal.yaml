title: An interactive PBS job was requested without a terminal
match: "standard input and output must be a terminal for"
cause: '`qsub -I` was run from a pipe, a script or an ssh command with no terminal. A leftover `#PBS -I` line in a batch script does the same.'
steps:
  - do: Look for `-I` (capital i), which is easily typed for `-l`.
    run: grep -n -e '-I' {script}
changes:
  - by: user
    do: Remove `-I` for a batch job, or run qsub from a terminal (`ssh -t`). To wait for a batch job on OpenPBS, use `-W block=true`.
    basis: suggested
sources: https://github.com/openpbs/openpbs/blob/master/src/cmds/qsub.c
examples: "qsub: standard input and output must be a terminal for interactive job submission"
