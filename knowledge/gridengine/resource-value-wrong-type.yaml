title: A Grid Engine resource was given a value of the wrong form
match:
  - phrase: is not a memory value
    with_any: [attribute]
  - phrase: is not a time value
    with_any: [attribute]
  - phrase: "wrong type in {request} - {type} expected"
    with_any: [qsub, qrsh, qalter, Unable to run job]
cause: Memory takes a number and one letter (`4G`, not `4GB` or `4 G`), and time takes seconds or HH:MM:SS. An unfilled template value or a shell variable in a `#$` line fails the same way.
steps:
  - do: See each resource's type.
    run: qconf -sc
changes:
  - by: user
    do: Correct the `-l` value, as in `-l h_vmem=4G,h_rt=12:00:00`.
    basis: suggested
sources:
  - https://github.com/daimh/sge/blob/master/source/common/msg_common.h
  - https://github.com/daimh/sge/blob/master/source/daemons/qmaster/msg_qmaster.h
examples: 'Unable to run job: value for attribute h_vmem "4GB" is not a memory value.'
