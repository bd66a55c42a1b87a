title: A job's processes would not die, so the node was drained
match:
  - Kill task failed
  - STEPD TERMINATED ON {node} AT {time} DUE TO JOB NOT ENDING WITH SIGNALS
  - DUE TO JOB NOT ENDING WITH SIGNALS
  - phrase: processes, giving up after
    with_any:
      - cgroup plugin
  - "STEPD TERMINATED ON {node} AT {time} DUE TO JOB NOT RUNNING"
gives_way_to:
  - slurm/time-limit-reached
  - slurm/job-out-of-memory
symptoms:
  - slurm nodes keep draining after jobs are cancelled or time out
  - nodes drain because slurm cannot kill the job's processes
  - slurm drains a node whenever a large memory or heavy io job ends
  - unkillable job steps take slurm nodes out of service daily
  - slurm nodes drain at job end when the filesystem is slow
  - nodes go to drain right after a user scancels a big job
  - have to resume a couple of drained nodes daily after gpu jobs end
cause: Processes were still there `UnkillableStepTimeout` (60 seconds) after SIGKILL. They were stuck in the kernel, usually on a slow or hung file system, a GPU driver, or a large core dump.
steps:
  - do: See why the job ended in the first place, and check that its last output is complete.
    run: sacct -j {job} -o JobID,State,ExitCode,NodeList
  - by: admin
    do: On the node, look for processes in state D. If none remain, they were only slow.
    run: ps -eo pid,user,stat,wchan:25,cmd | awk '$3 ~ /D/'
changes:
  - by: admin
    do: Mend the file system or reboot the node if processes remain, then resume it.
    apply: scontrol update NodeName={node} State=RESUME
    basis: upstream
  - by: admin
    do: Allow slow exits more time.
    file: slurm.conf
    set: UnkillableStepTimeout=180
    apply: scontrol reconfigure
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/troubleshoot.shtml
  - https://github.com/ai4d-iasc/trixie/issues/45
examples:
  - Reason=Kill task failed [root@2025-02-11T03:20:09]
