title: LSF ended the job
role: fallback
match: "TERM_{code}: job killed"
cause: The `TERM_` keyword in the job report tells why LSF ended the job.
steps:
  - do: Read the job's history, limits and use.
    run: bhist -n 0 -l {job}
sources: https://www.ibm.com/docs/SSWRJV_10.1.0/lsf_admin/termination_reasons_lsf.html
examples: "TERM_KUBE: job killed by LSF due to Kubernetes integration."
codes:
  MEMLIMIT:
    title: LSF killed the job at its memory limit
    match: [TERM_MEMLIMIT, job killed after reaching LSF memory usage limit]
    cause: The job used more memory than its `-M` limit or the queue's default. `Max Memory` in the report is only what it had reached by then.
    steps:
      - do: See the unit of bare numbers; `bjobs -l` shows the limit that applied.
        run: grep LSF_UNIT_FOR_LIMITS $LSF_ENVDIR/lsf.conf
    changes:
      - by: user
        do: Raise the limit and the reservation together. Some sites count them for each slot.
        file: job script
        set: |
          #BSUB -M {size}
          #BSUB -R "rusage[mem={size}]"
        values: {size: well above Max Memory in the site's unit}
        basis: suggested
    examples: "TERM_MEMLIMIT: job killed after reaching LSF memory usage limit."
  RUNLIMIT:
    title: LSF killed the job at its run time limit
    match: [TERM_RUNLIMIT, job killed after reaching LSF run time limit]
    cause: The job ran past its `-W` limit or the queue's default, and usually exits with code 140.
    changes:
      - by: user
        do: Ask for more time, in a queue whose `RUNLIMIT` allows it.
        file: job script
        set: "#BSUB -W {time}"
        values: {time: hours and minutes as HH:MM}
        basis: suggested
    examples: "TERM_RUNLIMIT: job killed after reaching LSF run time limit."
  CPULIMIT:
    title: LSF killed the job at its CPU time limit
    match: [TERM_CPULIMIT, job killed after reaching LSF CPU usage limit]
    cause: CPU time is summed over all the job's threads and processes, so a parallel job reaches the limit early.
    changes:
      - by: user
        do: Raise `-c`, or use a queue with a higher `CPULIMIT`.
        basis: suggested
  SWAP:
    title: LSF killed the job at its virtual memory limit
    match: [job killed after reaching LSF swap usage limit]
    cause: The swap limit counts virtual memory, of which Java and CUDA programs reserve a great deal.
    changes:
      - by: user
        do: Raise `-v` above the report's `Max Swap`, or use a queue without `SWAPLIMIT`.
        basis: suggested
  THREADLIMIT:
    title: LSF killed the job at its thread limit
    match: [TERM_THREADLIMIT, job killed after reaching LSF thread limit]
    cause: The job had more threads than the limit. Many libraries start one for each core of the host, in each process. So do Java (cap it with `-XX:ActiveProcessorCount`) and Go (`GOMAXPROCS`).
    changes:
      - by: user
        do: Hold the threads to the slots, including the program's own thread option.
        file: job script
        set: export OMP_NUM_THREADS=$LSB_DJOB_NUMPROC
        basis: suggested
  PROCESSLIMIT:
    title: LSF killed the job at its process limit
    match: [TERM_PROCESSLIMIT, job killed after reaching LSF process limit]
    cause: The job had more processes at once than `-p` or the queue's `PROCESSLIMIT` allows.
    changes:
      - by: user
        do: Set the program's worker count to the slots requested, or split the work into an array.
        basis: suggested
  OWNER:
    also: [FORCE_OWNER, BUCKET_KILL, REQUEUE_OWNER]
    title: The job was killed from its owner's account
    weight: broad
    match: [job killed by owner, TERM_FORCE_OWNER, TERM_BUCKET_KILL, TERM_REQUEUE_OWNER]
    cause: "`bkill` or `brequeue` ran under your account. If you did not run it, a workflow manager did, usually after another step failed; read its log."
  ADMIN:
    also: [FORCE_ADMIN, REQUEUE_ADMIN]
    title: An administrator killed or requeued the job
    match: [TERM_FORCE_ADMIN, TERM_REQUEUE_ADMIN, job killed by root or LSF administrator]
    cause: Root, an LSF administrator or a site's watchdog script ended it. Look for a notice, and ask why before you resubmit.
  EXTERNAL_SIGNAL:
    title: A signal from outside LSF killed the job
    weight: broad
    match: [TERM_EXTERNAL_SIGNAL, job killed by a signal external to LSF]
    cause: Something on the host killed it, such as the kernel's OOM killer, a shutdown or `kill`.
    steps:
      - by: admin
        do: On the host, look for the OOM killer at that time.
        run: dmesg -T | grep -i 'killed process'
  PREEMPT:
    title: The job was preempted
    match: [TERM_PREEMPT]
    cause: A job of higher priority needed its slots, and this queue kills preempted jobs.
    changes:
      - by: user
        do: Resubmit to a queue that is not preemptable, or checkpoint the work.
        basis: suggested
  CWD_NOTEXIST:
    title: The job's working directory is missing on the host
    match: [TERM_CWD_NOTEXIST, current working directory is not accessible or does not exist on the execution host]
    cause: The directory you submitted from, or gave with `-cwd`, is not mounted there, was removed or cannot be entered.
    changes:
      - by: user
        do: Submit from a shared file system. If it is one, report the host.
        basis: suggested
  WINDOW:
    also: [DEADLINE]
    title: The job reached its deadline or the end of the queue's run window
    match: [TERM_DEADLINE, job killed after queue run window closed]
    cause: The time given with `bsub -t` passed, or the queue's `RUN_WINDOW` closed. Remove `-t`, or use a queue without a window.
  LOAD:
    title: The job was killed because its host was overloaded
    match: [job killed after load exceeds threshold]
    cause: The host passed a `loadStop` threshold, and the queue kills instead of suspending. Request as many slots and as much memory as the job uses.
  ZOMBIE:
    also: [REMOVE_HUNG_JOB]
    title: LSF lost contact with the job's host
    match: [TERM_ZOMBIE, TERM_REMOVE_HUNG_JOB]
    cause: The host or its sbatchd was unavailable when the job ended or was removed. Check the output, resubmit, and report the host.
  PRE_EXEC_FAIL:
    title: The pre-execution command failed too often
    match: [TERM_PRE_EXEC_FAIL]
    cause: The job's `-E` command or the queue's `PRE_EXEC` failed on every retry. Unless it is yours, send the administrators the job id.
  ORPHAN_SYSTEM:
    title: The job was removed because its dependency failed
    match: [TERM_ORPHAN_SYSTEM]
    cause: Its `-w` condition could no longer be met. Mend the earlier job and resubmit both.
  RC:
    also: [REQUEUE_RC]
    title: The cloud provider reclaimed the job's host
    match: [TERM_REQUEUE_RC, resource connector execution host is reclaimed by cloud]
    cause: The job ran on a spot instance that was taken back. Resubmit with checkpoints, or to on-demand hosts.
  DATA:
    title: Data staging for the job failed
    match: [job killed by LSF due to failed data staging]
    cause: A file in the job's `-data` requirement could not be transferred. Check its path and permissions, and the transfer job's output.
  CSM_ALLOC:
    title: Cluster System Management could not allocate the nodes
    match: [TERM_CSM_ALLOC]
    cause: The system failed to prepare a node; the job is not at fault. Resubmit, and report the job id if it recurs.
