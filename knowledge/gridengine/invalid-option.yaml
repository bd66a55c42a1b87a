title: Grid Engine's qsub does not understand an option
match:
  - "because of error: invalid option argument"
  - "ERROR! invalid option argument"
  - "qsub: invalid option argument"
  - "qsub: Unknown option"
  - "ERROR! no option argument"
cause: The option belongs to another scheduler (PBS's `-d` or `-W`), or a stray word follows one. Every script line that starts with `#$` is read as options, including commented-out `$VAR` lines.
steps:
  - do: List the lines that qsub reads as options.
    run: grep -n '^#\$' {script}
changes:
  - by: user
    do: Correct the option, put a space in comments (`# $VAR`), and select the Grid Engine mode of the tool that wrote the script.
    basis: upstream
sources:
  - https://github.com/daimh/sge/blob/master/source/common/msg_common.h
  - https://github.com/daimh/sge/blob/master/doc/man/man1/submit.1
examples: 'qsub: ERROR! invalid option argument "-W"'
