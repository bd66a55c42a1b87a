title: The PBS job ended with a non-zero exit status
role: fallback
match:
  - phrase: "Exit_status={code}"
    with_any: [resources_used, Job_Owner, job_state, tracejob, PBS, qstat -f, qstat -xf, qstat -fx, Torque]
unless: ["Exit_status=0"]
cause: A status from 1 to 127 is that of the script's last command. Above 128 or 256, it is that base plus a signal number. A negative one means that PBS could not start the job, or ended it.
steps:
  - do: Read the job's error file and its history. For a negative status, mom_logs on its first node has the details.
    run: tracejob -n 3 {job}
sources:
  - https://github.com/openpbs/openpbs/blob/master/src/include/job.h
  - https://github.com/adaptivecomputing/torque/blob/master/src/include/pbs_job.h
examples: "PBS Job Id: 812.head1\nExecution terminated\nExit_status=2\nresources_used.cput=00:00:01"
codes:
  "-1":
    also: ["-2"]
    title: PBS could not start the job (exit status -1 or -2)
    weight: broad
    cause: pbs_mom failed before the script ran, and will not retry. A failed prologue, a missing home directory or shell, or an unknown user is usual; -2 may leave a message in the job's error file.
    examples: "job_state = F\nExit_status = -2"
  "-3":
    title: PBS could not start the job and will retry (exit status -3)
    weight: broad
    cause: A node failed to set the job up, so it was requeued. If `run_count` keeps rising, send the administrators the job id.
  "-4":
    also: ["-5", "-6"]
    title: The job was aborted when pbs_mom restarted (exit status -4 to -6)
    cause: The job's first node rebooted, or its pbs_mom was restarted without `-p`. Resubmit.
  "-7":
    title: The job could not restart from its checkpoint (exit status -7)
    cause: The checkpoint is missing or unusable on this node. Resubmit the job from its own restart files.
  "-8":
    title: Torque could not execute the job's shell (exit status -8)
    match: "PBS: exec of shell {shell} failed"
    cause: The login shell, or the one given with `-S`, does not exist on the node. Submit with `-S /bin/bash`.
  "-9":
    title: Torque could not create the job's output files (exit status -9)
    cause: The node's spool or the output directory is full, missing or not writable. Check the `-o` and `-e` paths and your quota.
  "-10":
    title: Memory limit on Torque, or an invalid user on OpenPBS (exit status -10)
    weight: broad
    cause: On Torque the job exceeded a memory limit, so raise `mem` or `vmem`. On OpenPBS and PBS Pro, its user or group is not valid on the node.
  "-11":
    title: Walltime limit on Torque, or a rerun on OpenPBS (exit status -11)
    weight: broad
    cause: On Torque the job exceeded its walltime, so raise `-l walltime`. On OpenPBS and PBS Pro it was requeued to run again.
  "-12":
    title: CPU time limit on Torque, or a checkpoint on OpenPBS (exit status -12)
    weight: broad
    cause: On Torque the job exceeded `cput`, which is summed over its cores. On OpenPBS and PBS Pro it was checkpointed and stopped.
  "-13":
    title: No cgroups on Torque, or a bad password on OpenPBS (exit status -13)
    weight: broad
    cause: On Torque the node could not create the job's cgroups, which is for the administrators. On OpenPBS and PBS Pro the job's stored password was refused.
  "-14":
    also: ["-20", "-30"]
    title: The job lost one of its nodes (exit status -14, -20 or -30)
    weight: broad
    cause: A node of the job stopped answering (-20 for its first node) or failed to join it (-30). Resubmit if it was not requeued, and report the job id.
  "-16":
    also: ["-17", "-18", "-19", "-22"]
    title: A site hook stopped the job (exit status -16 to -19, or -22)
    weight: broad
    cause: A hook on the node, often a health check or the cgroups hook, rejected, requeued or deleted the job, or itself failed (-22). The job's `comment` may say which.
  "-21":
    title: PBS found the job's temporary directory unsafe (exit status -21)
    match: job held due to possible security breach of job tmpdir
    cause: The directory already existed on the node with another owner or mode. The administrators should inspect it before releasing the job.
  "-23":
    title: The job had no Kerberos credentials (exit status -23)
    cause: No ticket was supplied for the job. Run `kinit` and resubmit.
  "-24":
    also: ["-25"]
    title: The job used more cores than it requested (exit status -24 or -25)
    gives_way_to: pbs/ncpus-exceeded
    cause: Raise `ncpus`, or hold the threads to it with `export OMP_NUM_THREADS=$NCPUS`.
  "-27":
    also: ["-26"]
    title: The job exceeded its memory request (exit status -26 or -27)
    gives_way_to: [pbs/memory-exceeded, pbs/vmem-exceeded]
    cause: Resubmit with a larger `mem` (-27) or `vmem` (-26) in the `select` statement.
  "-28":
    title: The job exceeded its CPU time (exit status -28)
    gives_way_to: pbs/cput-exceeded
    cause: Resubmit with a larger `-l cput`, which is summed over all cores.
  "-29":
    title: The job exceeded its walltime (exit status -29)
    gives_way_to: pbs/walltime-exceeded
    cause: Resubmit with a larger `-l walltime=HH:MM:SS`, or checkpoint and split the work.
    examples: "job_state = F\nExit_status = -29"
    counterexamples: "job_state = F\nExit_status = 29"
  "265":
    also: ["137"]
    title: The PBS job was killed with SIGKILL (exit status 137 or 265)
    weight: broad
    cause: The kernel's OOM killer ended it, or PBS did after a limit or `qdel`. If `resources_used.mem` is near the request, ask for more `mem`.
  "271":
    also: ["143"]
    title: The PBS job was terminated with SIGTERM (exit status 143 or 271)
    weight: broad
    cause: PBS ended it at a limit, most often `walltime`, or someone ran `qdel`. Look for a `PBS job killed` line at the end of the error file.
