title: The LSF queue does not exist
match:
  - "No such queue. Job not submitted"
  - phrase: No such queue
    with_any: [bsub, bqueues, bjobs, LSF]
  - phrase: "Queue name must be specified"
    with_any: [bsub, Job not submitted]
cause: The script, a tool's profile or `LSB_DEFAULTQUEUE` names a queue that this cluster does not have.
steps:
  - do: List the queues that you may use.
    run: bqueues -u $USER
changes:
  - by: user
    do: Use a listed queue name.
    file: job script
    set: "#BSUB -q {queue}"
    basis: upstream
sources:
  - https://github.com/georgemarselis/openlava-macosx/blob/master/docs/man/man1/bsub.1
  - https://github.com/equinor/ert/issues/8774
examples: 'long: No such queue. Job not submitted.'
