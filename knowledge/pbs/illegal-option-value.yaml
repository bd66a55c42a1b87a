title: A qsub option has an empty or invalid value
match:
  - "qsub: illegal -a value"
  - "qsub: illegal -d value"
  - "qsub: illegal -e value"
  - "qsub: illegal -k value"
  - "qsub: illegal -m value"
  - "qsub: illegal -o value"
  - "qsub: illegal -r value"
  - "qsub: illegal -S value"
  - "qsub: illegal -u value"
  - "qsub: illegal -i value"
  - "qsub: -P requires a user name"
  - "malformed piece of -L value"
  - "qsub: '-x' invalid on non-interactive job"
  - "mail option 'j' can not be used without array job"
cause: The option that the message names got a value of the wrong form. Often it is empty and swallowed the next word, or the script was written for another scheduler.
steps:
  - do: Find the option. `M-` or `^M` in the output marks a pasted character or a Windows line end.
    run: grep '^#PBS' {script} | cat -A
changes:
  - by: user
    do: Correct it. `-m` takes letters from `abe`, or `n`; `-M` addresses; `-r` `y` or `n`; `-o`, `-e` and `-S` a path without spaces; `-a` a time as `YYYYMMDDhhmm`.
    basis: upstream
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/cmds/qsub_functions.c
  - https://github.com/openpbs/openpbs/blob/master/src/cmds/qsub.c
examples: "qsub: illegal -m value"
