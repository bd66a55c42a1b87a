title: The Grid Engine job script is empty or is not plain text
match:
  - "Script length does not match declared length"
  - "job rejected: no script in your request"
cause: qsub sends the file as text. A compiled program, a UTF-16 file or another file with NUL bytes arrives shorter than its size, and an empty one is refused.
steps:
  - do: Check that the file is ASCII or UTF-8 text.
    run: file {script}
changes:
  - by: user
    do: Submit a program with `-b y`, or call it from a shell script.
    basis: suggested
sources:
  - https://github.com/daimh/sge/blob/master/source/daemons/qmaster/msg_qmaster.h
  - https://github.com/daimh/sge/blob/master/source/libs/sgeobj/msg_sgeobjlib.h
  - https://github.com/daimh/sge/blob/master/doc/man/man1/submit.1
examples: "Unable to run job: Script length does not match declared length."
