title: The task's container lacks ps, which Nextflow's reports need
match: "required by nextflow to collect task metrics cannot be found"
cause: Traces, reports and timelines run `ps` inside each task.
changes:
  - by: user
    do: Install `procps` in the image, or run without `-with-trace`, `-with-report` and `-with-timeline`.
    basis: suggested
sources: https://github.com/nextflow-io/nextflow/blob/master/modules/nextflow/src/main/resources/nextflow/executor/command-trace.txt
examples: "Command 'ps' required by nextflow to collect task metrics cannot be found"
