title: The PBS job script has Windows line ends
match:
  - "script is written in DOS/Windows text format"
  - "qsub: script contains cr, lf"
  - phrase: "bad interpreter"
    with_all: [mom_priv/jobs]
symptoms:
  - PBS script edited on windows fails immediately
cause: The script was saved with CR LF line ends, so qsub refuses it or the node looks for an interpreter named `/bin/bash^M`. Without `^M`, the `#!` line names a path that the node lacks.
steps:
  - do: Look for `CRLF` in the answer.
    run: file {script}
changes:
  - by: user
    do: Convert the file.
    apply: dos2unix {script}
    basis: suggested
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/cmds/qsub_functions.c
  - https://github.com/openpbs/openpbs/blob/master/src/cmds/qsub.c
examples: 'qsub:  script is written in DOS/Windows text format'
