title: The job stays in state dr because its node does not answer
match: "job {job} is already in deletion"
symptoms:
  - my SGE job is stuck in dr state
  - qdel does not remove my Grid Engine job
  - SGE job on a crashed node still shows as running
  - deleted jobs hang in dr or dt in qstat for days
  - Grid Engine job is registered for deletion but never goes away
  - SGE jobs are in dr since their node died
cause: The qmaster waits for the node's execd to confirm the kill. The node is down, or the processes are blocked on a file system.
steps:
  - do: See whether the job's node shows dashes for its load.
    run: qhost -j
changes:
  - by: admin
    do: Bring the node back, or force the deletion with `qdel -f` and the job id.
    risk: The job's processes may live on.
    undo: It cannot be undone. Check or reboot the node before it takes jobs.
    basis: upstream
sources: https://github.com/daimh/sge/blob/master/doc/man/man1/qdel.1
examples: job 4412 is already in deletion
