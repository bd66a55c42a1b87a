title: A Grid Engine option has a malformed number or range
match:
  - "Numerical value invalid!"
  - "The initial portion of string {value} contains no decimal number"
  - "Error! numerical value near"
  - "0 is an invalid task id"
  - "pe range must be greater than zero"
  - "Job comprises no tasks in its id lists"
cause: A task range, slot count, size or time is empty or not a number. Shell variables are not expanded in `#$` lines, and array ranges are written `1-10` and start at 1.
steps:
  - do: Check the `-t`, `-pe` and `-l` values.
    run: grep '^#\$' {script}
changes:
  - by: user
    do: Write literal values (`-t 1-10`, `h_vmem=4G`, `h_rt=02:00:00`), and pass computed ones on the qsub command line.
    basis: upstream
sources:
  - https://github.com/daimh/sge/blob/master/source/libs/sgeobj/msg_sgeobjlib.h
  - https://github.com/daimh/sge/blob/master/doc/man/man1/submit.1
examples: "Unable to read script file because of error: Numerical value invalid!\nThe initial portion of string \"$N\" contains no decimal number"
