title: A bsub option has an empty or malformed value
match:
  - "Bad argument for option -n"
  - phrase: Bad argument for option
    with_any: [bsub, Job not submitted]
  - phrase: Bad time specification
    with_any: [bsub, Job not submitted]
  - "Bad RUNLIMIT specification"
  - "Bad CPU limit specification"
  - "Start time is later than termination time"
cause: '`bsub -n` needs a positive integer, and `-W` minutes or HH:MM without seconds. An unset template value, or a shell variable in a `#BSUB` line, where it is not expanded, gives this too.'
steps:
  - do: Look at the value that the option really got.
    run: grep '^#BSUB' {script}
changes:
  - by: user
    do: Write literal values, as in `-n 8 -W 02:30`, or pass computed ones on the command line.
    basis: upstream
sources:
  - https://github.com/georgemarselis/openlava-macosx/blob/master/docs/man/man1/bsub.1
  - https://github.com/Ensembles/ert/issues/1453
examples: Bad argument for option -n. Job not submitted.
