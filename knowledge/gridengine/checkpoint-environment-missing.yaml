title: The checkpointing environment is missing or unknown
match:
  - the requested checkpointing environment {name} does not exist
  - checkpointing without checkpointing environment requested
  - because requested ckpt object not found
  - "is not in ckpt list of queue"
  - "can't find requested CKPT object"
cause: '`-ckpt` names an environment that this site lacks, or `-c` was used without one. In Grid Engine `-c` sets checkpointing, not cores.'
steps:
  - do: List the environments.
    run: qconf -sckptl
changes:
  - by: user
    do: Remove `-c` and `-ckpt`, or use a listed name. Ask for cores with `-pe`.
    basis: suggested
sources:
  - https://github.com/daimh/sge/blob/master/source/libs/sched/msg_schedd.h
  - https://github.com/daimh/sge/blob/master/source/daemons/qmaster/msg_qmaster.h
examples: 'Unable to run job: job rejected: the requested checkpointing environment "blcr" does not exist.'
