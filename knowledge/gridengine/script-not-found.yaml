title: qsub cannot open the job script
match:
  - "Unable to read script file because of error: error opening"
cause: qsub expects the path of a script and does not search the PATH. It got a command name, a wrong path, or a word left over from an option.
steps:
  - do: Check the path that the message names.
    run: ls -l {script}
changes:
  - by: user
    do: Give the script's path. To run a program directly, add `-b y`.
    basis: upstream
sources: https://github.com/daimh/sge/blob/master/doc/man/man1/submit.1
examples: 'Unable to read script file because of error: error opening python: No such file or directory'
