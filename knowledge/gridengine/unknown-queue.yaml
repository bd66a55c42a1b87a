title: The Grid Engine queue does not exist
match: "job requests unknown queue"
cause: The job, or a tool's default such as `all.q` or `default`, names a queue that this cluster does not have.
steps:
  - do: List the queues.
    run: qconf -sql
changes:
  - by: user
    do: Put a listed queue name in `-q` or in the tool's queue setting (`nativeSpecification` for DRMAA), or leave it out. Check ~/.sge_request too.
    file: job script
    set: "#$ -q {name}"
    values: {name: a queue that qconf lists}
    basis: reproduced
    tested_on: Grid Engine 8.1
sources:
  - https://github.com/daimh/sge/blob/master/source/libs/sgeobj/msg_sgeobjlib.h
  - https://github.com/PacificBiosciences/FALCON-integrate/issues/128
examples: 'Unable to run job: Job was rejected because job requests unknown queue "long.q".'
