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
  - by: user
    when: the name is a stray word, such as `job` or the next option's value
    do: A variable in the command was empty or held several words. Quote it, and take the job id for `-hold_jid` from `qsub -terse`, not from the whole "Your job" reply.
    basis: suggested
sources: https://github.com/daimh/sge/blob/master/doc/man/man1/submit.1
examples: 'Unable to read script file because of error: error opening python: No such file or directory'
