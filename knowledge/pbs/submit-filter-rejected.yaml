title: The site's submit filter rejected the job
weight: broad
match:
  - "Your job has been administratively rejected by the queueing system"
  - "submit filter returned an error code"
  - "qsub: Resource: {resource} is required to be set"
  - "qsub: invalid submit filter"
  - "qsub: error writing to filter stdin"
  - phrase: "Must specify walltime"
    with_any: [qsub]
  - "qsub: could not open filter o/p"
  - "qsub input from STDIN is not permitted"
cause: A site script checks each job against local rules, such as a required account, walltime, memory or file system. Its own explanation is printed with this line.
steps:
  - do: Run the same qsub by hand and read everything it prints; workflow tools often hide the first lines.
changes:
  - by: user
    do: Add or correct the `#PBS` option that it names. If it gives no reason, send the administrators the script's directives.
    basis: upstream
  - by: user
    when: "it refuses input from STDIN"
    do: "Write the job to a script file and give qsub its name, without a pipe."
    basis: suggested
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/cmds/qsub_functions.c
  - https://github.com/argonne-lcf/user-guides/blob/main/docs/running-jobs/index.md
  - https://github.com/marbl/canu/issues/617
examples: 'qsub: Your job has been administratively rejected by the queueing system.'
