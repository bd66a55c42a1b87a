title: The interactive allocation was taken away
role: consequence
match:
  - phrase: Job allocation {job} has been revoked
    unless: [Relinquishing job allocation]
  - Allocation was revoked for
  - Allocation request rescinded
cause: The request was refused or interrupted, or the job was cancelled, timed out or lost a node. Any reason is on the line before.
steps:
  - do: See its final state. For TIMEOUT, ask for a longer `--time`.
    run: sacct -X -j {job} -o jobid,state%25,elapsed,timelimit
sources: https://github.com/SchedMD/slurm/blob/master/src/salloc/salloc.c
examples: "salloc: Job allocation 6106 has been revoked."
