title: The LSF job waits because of a user, queue or array limit
match:
  - "has reached his/her job slot limit"
  - "User has reached the per-user job slot limit of the queue"
  - "One of the user's groups has reached its job slot limit"
  - "The queue has reached its job slot limit"
  - "The job array has reached its running element limit"
  - "Not enough per-user job slots of the queue for the parallel job"
  - "limit defined cluster-wide has been reached"
symptoms:
  - LSF never runs more than a fixed number of my jobs
  - my bsub array is capped although hosts are idle
cause: You, your group, the queue or the array (`%N` in its name) already runs as much as allowed, or a limit in lsb.resources is used up. The job starts as others end.
steps:
  - do: Compare use with the limits.
    run: busers; bqueues; blimits
changes:
  - by: user
    do: Wait, or use a queue with a higher limit.
    basis: upstream
sources:
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/reason.c
  - https://public.dhe.ibm.com/software/server/plcomp/plsf/7.0.6/lsf7update6_documentation.tar.zip
examples: User has reached the per-user job slot limit of the queue;
