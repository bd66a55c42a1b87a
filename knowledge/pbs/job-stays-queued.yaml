title: The PBS job stays queued
symptoms:
  - my PBS job has been sitting in Q for hours
  - qsub accepted the job but it never starts on PBS
  - PBS job waits in the queue while others get scheduled
  - qsub -I hangs waiting for the job to start
  - large multi node Torque job never runs while small ones do
  - PBS Pro job is still queued though pbsnodes shows free nodes
cause: "Likeliest first: the cores, memory or GPUs are in use; no node can ever supply one chunk; you are at a run limit; idle nodes are held for a top job or for maintenance that your walltime overlaps; or the queue or scheduler is stopped."
steps:
  - do: Read the scheduler's comment and paste it here. With Maui or Moab use `checkjob -v {job}`. No comment on any job suggests that no scheduler is running.
    run: qstat -f {job} | grep -A2 -E 'comment|Resource_List'
  - do: Compare the request with one node's size, and check that the queue is started.
    run: pbsnodes -a | head -40; qstat -Q
changes:
  - by: user
    do: Fit each chunk to a real node, leaving some memory for the system, and shorten `walltime` so that the job can backfill.
    basis: suggested
sources:
  - https://github.com/openpbs/openpbs/blob/master/doc/man1/qstat.1B
  - https://github.com/openpbs/openpbs/blob/master/doc/man1/pbs_resources.7B
