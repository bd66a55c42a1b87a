title: Jobs or nodes stay in the completing state
match:
  - Resending TERMINATE_JOB request
symptoms:
  - slurm job is stuck in CG state and scancel does not remove it
  - nodes stay in comp or completing state in sinfo for hours
  - cancelled slurm job remains COMPLETING in squeue forever
  - scancel has no effect, the job will not go away
  - slurm jobs take many minutes to leave completing after they finish
  - new jobs are blocked because slurm nodes hang in completing
  - scancelled job is still listed as CG in squeue
cause: The controller waits for every node to confirm that the job's processes and epilog have ended. A process is stuck in I/O, the epilog hangs, or the node's slurmd cannot reach the controller. Another scancel does not help.
steps:
  - do: See which nodes have not finished, and send them to the administrators.
    run: scontrol completing
  - by: admin
    do: On such a node, look for a hung epilog or a process in state D.
    run: ps -eo pid,user,stat,wchan:25,cmd --forest
changes:
  - by: admin
    do: Mend the file system or restart slurmd. Failing that, set the node down and resume it, rebooting it if processes remain.
    apply:
      - scontrol update NodeName={node} State=DOWN Reason=hung_proc
      - scontrol update NodeName={node} State=RESUME
    risk: Every other job on the node is killed.
    undo: Requeue those jobs.
    basis: upstream
  - by: admin
    when: no process is left on the node
    do: Check that the node can reach the controller on port 6817 and that its name resolves there. For a deleted cloud machine, set the node down.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/doc/html/troubleshoot.shtml
examples:
  - Resending TERMINATE_JOB request JobId=812 Nodelist=cn04
