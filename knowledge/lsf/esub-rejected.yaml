title: The site's submission filter (esub) rejected the job
weight: broad
match:
  - "Request aborted by esub"
  - not submitted. Please address the following and resubmit
  - phrase: "Requested nodes {count} over limit"
    with_any: [bsub, job not submitted]
cause: A site policy script refused the job; its reason is printed with this line. If the script does have the option that it asks for, the `#BSUB` lines were not read, since they count only when the script comes on standard input.
steps:
  - do: Read the lines around this one. They usually name a required project, time or `rusage` memory request, or a queue limit on nodes or run time, which `bqueues -l` may show.
changes:
  - by: user
    do: Add what it asks for, and submit with a redirect.
    apply: bsub < {script}
    basis: reported
sources:
  - https://github.com/olcf/olcf-user-docs/issues/67
  - https://github.com/mlr-org/batchtools/issues/59
  - https://github.com/georgemarselis/openlava-macosx/blob/master/docs/man/man1/bsub.1
examples: Request aborted by esub. Job not submitted.
