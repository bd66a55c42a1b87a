title: The -pe option lacks its name or slot count
match:
  - "-pe option must have range as 2nd argument"
cause: '`-pe` takes two words, a parallel environment and a number of slots. One is missing, often from an empty template variable.'
steps:
  - do: List the parallel environments.
    run: qconf -spl
changes:
  - by: user
    do: Give both, as in `-pe smp 4`.
    file: job script
    set: "#$ -pe {name} {slots}"
    basis: upstream
sources:
  - https://github.com/daimh/sge/blob/master/source/common/msg_common.h
  - https://github.com/mschubert/clustermq/issues/288
examples: 'qsub: ERROR! -pe option must have range as 2nd argument'
