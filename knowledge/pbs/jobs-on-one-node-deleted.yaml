title: All the jobs on one node ended at the same moment
symptoms:
  - Torque mailed me that all my jobs on one node were deleted although I cancelled nothing
  - every PBS job on the same node was aborted at once
cause: The node crashed or rebooted, its pbs_mom was restarted, or an administrator cleared it.
steps:
  - do: See the node's state and note, and who ended a job.
    run: pbsnodes {node}; tracejob -n 3 {job}
changes:
  - by: user
    do: Resubmit, and tell the administrators the node and the time. Mark jobs that can safely start over with `#PBS -r y`.
    basis: suggested
sources: https://github.com/cBio/cbio-cluster/issues/112
