title: qsub cannot use the file as a job script
match:
  - "file must be an ascii script"
  - "qsub: script file {script} cannot be loaded"
  - "qsub: script file:"
  - "qsub: script not a file"
  - "qsub: opening script file"
  - "(qsub) cannot access script file"
  - "qsub: error reading script file"
cause: qsub takes the path of one text script. It was given a missing file, a program, text with non-ASCII bytes at the start, or a word left over from an option it does not understand.
steps:
  - do: Check that the path exists and is ASCII text.
    run: file {script}
changes:
  - by: user
    do: Put the command in a shell script, and place all options before the script's name. On OpenPBS a program can follow `qsub --`.
    basis: upstream
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/cmds/qsub_functions.c
  - https://github.com/CompEpigen/MeDeCom/issues/28
examples: 'qsub:  file must be an ascii script'
