title: The host given to bsub is unknown or not in the queue
match:
  - "Bad host name, host group name or cluster name"
  - "Host or host group is not used by the queue"
  - "Bad host specification. Job not submitted"
  - "No such user/host group"
  - phrase: "Bad host specification"
    with_any: [bsub, bmod, Job not submitted]
  - "Multiple first execution hosts specified"
  - "specified as first execution host"
cause: A name after `-m` is not an LSF host or group, or is not among the queue's hosts. Memory is `-M`; lower-case `-m` names hosts.
steps:
  - do: Compare with the queue's `HOSTS` and the groups.
    run: bqueues -l {queue} | grep HOSTS; bmgroup -w
changes:
  - by: user
    do: Drop `-m`, or name hosts that the queue uses.
    basis: upstream
sources:
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/err.c
  - https://github.com/georgemarselis/openlava-macosx/blob/master/docs/man/man1/bsub.1
examples: 'cn99: Bad host name, host group name or cluster name. Job not submitted.'
