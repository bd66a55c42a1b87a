title: The PBS queue does not exist
match:
  - "qsub: Unknown queue"
  - "submit error (Unknown queue"
  - "Unknown queue MSG="
  - "requested queue not found"
  - "qstat: Unknown queue"
  - "qsub: illegally formed destination"
cause: The script, or the tool that wrote it, names a queue that this server does not have, often one from another site's example. A cluster with several servers needs `queue@server`. An empty `-q` swallows the next option as its name.
steps:
  - do: List the queues.
    run: qstat -Q
changes:
  - by: user
    do: Use a listed queue name, or leave `-q` out to get the default.
    file: job script
    set: "#PBS -q {queue}"
    basis: reported
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/include/pbs_error_db.h
  - https://github.com/marbl/canu/issues/891
examples: 'qsub: Unknown queue MSG=cannot locate queue'
