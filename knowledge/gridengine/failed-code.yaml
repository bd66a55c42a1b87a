title: Grid Engine recorded a failure code for the job
role: fallback
match:
  - phrase: "failed {code} :"
    with_all: [exit_status]
    with_any: [qname, jobnumber, qsub_time, ru_wallclock, qacct]
unless: ["failed 0"]
cause: The `failed` field of the accounting record tells at which stage the job went wrong; 0 means that Grid Engine saw no fault.
steps:
  - by: admin
    do: Read the execd's `messages` file on the job's host at that time.
sources:
  - https://github.com/daimh/sge/blob/master/doc/man/man5/sge_status.5
  - https://github.com/daimh/sge/blob/master/source/common/execution_states.c
examples: "qname all.q\nfailed 29 : AFS setup\nexit_status 0"
counterexamples: "qname all.q\nfailed 0\nexit_status 0\nru_wallclock 12"
codes:
  1:
    title: The job failed early in the execd (failed 1)
    match: assumedly before job
    weight: broad
    cause: The execd could not prepare the job, often because the user is unknown on the node or its spool or tmp directory is full or not writable.
  3:
    also: [4]
    title: The execd could not write the job's spool files (failed 3 or 4)
    match: [failed before writing config, failed before writing pid]
    cause: The node's execd spool directory is full, read-only or not writable by the admin user.
    steps:
      - do: Find the directory, then check its space and owner on the node.
        run: qconf -sconf | grep execd_spool_dir
  8:
    also: [7]
    title: The prolog failed (failed 7 or 8)
    match:
      - "failed on host {host} general in prolog"
      - "exit_status of prolog"
    cause: The site's prolog is missing, not executable or exited non-zero. The job did not run, and the queue instance usually goes into error state.
    changes:
      - by: admin
        do: Mend the `prolog` of `qconf -sconf` or `qconf -sq`, then clear the queue.
        apply: qmod -cq {queue}
        basis: upstream
  10:
    also: [9]
    title: The parallel environment's start procedure failed (failed 9 or 10)
    match: exit_status of pe_start
    cause: The `start_proc_args` command of the parallel environment is missing or exited non-zero.
    steps:
      - do: Read the job's .pe and .po files, and see the command.
        run: qconf -sp {pe}
  11:
    title: The shepherd failed before starting the job (failed 11)
    weight: broad
    cause: The shepherd could not set up the job's user, limits or script.
    steps:
      - do: Read the reason, if the job is still listed.
        run: qstat -j {job} | grep 'error reason'
  13:
    also: [12]
    title: The parallel environment's stop procedure failed (failed 12 or 13)
    weight: warning
    cause: The job ran, but `stop_proc_args` failed afterwards. Its results are usually complete.
  15:
    also: [14]
    title: The epilog failed (failed 14 or 15)
    weight: warning
    match: exit_status of epilog
    cause: The job ran, but the site's epilog failed afterwards, which may put the queue instance in error state.
  19:
    also: [18]
    title: The job's shepherd died without a result (failed 18 or 19)
    match:
      - before writing exit_status
      - abnormal termination of shepherd for job
    cause: The node crashed or rebooted, the shepherd was killed, or the spool disk filled up.
    changes:
      - by: user
        do: Resubmit, and send the administrators the host and the time.
        basis: suggested
  21:
    title: The execd no longer knew the job (failed 21)
    cause: The qmaster asked about a job that the node had no record of, typically after the node was reinstalled or lost its spool.
  25:
    also: [24]
    title: The job was rescheduled (failed 24 or 25)
    weight: warning
    cause: The job or its prolog exited with 99, it was migrated or requeued with `qmod -rj`, or its host went silent. A later record holds the next run.
  26:
    title: The job could not open its output file (failed 26)
    gives_way_to: gridengine/cannot-open-output
    cause: The directory for `-o` or `-e` is missing or not writable on the node. Create it and resubmit.
  27:
    title: The job's shell was not found (failed 27)
    gives_way_to: gridengine/shell-not-found
    cause: The shell from `-S`, the queue or the `#!` line is not on the node. Submit with `-S /bin/bash`.
  28:
    title: The job could not enter its working directory (failed 28)
    gives_way_to: gridengine/cannot-chdir
    cause: The directory is missing on the node. Submit from a shared file system.
  30:
    title: The job exited with status 100 (failed 30)
    cause: Grid Engine takes exit status 100 as a request to put the job in error state, which also keeps dependent jobs waiting.
    changes:
      - by: user
        do: Mend what the job's error file reports, then run it again.
        apply: qmod -cj {job}
        basis: upstream
  37:
    title: The job was killed at its time or memory limit (failed 37)
    match: qmaster enforced h_rt, h_cpu, or h_vmem limit
    gives_way_to: [gridengine/memory-limit, gridengine/run-time-limit]
    cause: It exceeded `h_rt`, `h_cpu` or `h_vmem`.
    steps:
      - do: Compare `ru_wallclock` with `h_rt`, and `maxvmem` with `h_vmem` multiplied by the slots.
        run: qacct -j {job}
    changes:
      - by: user
        do: Resubmit with more of the one that was reached, as in `-l h_rt=24:00:00` or `-l h_vmem=8G`.
        basis: upstream
  100:
    also: [17]
    title: The job was killed by a signal (failed 100)
    weight: broad
    match: assumedly after job
    cause: The job started and then died from a signal. Exit status 137 (KILL) is usually the `h_vmem` or `h_rt` limit or a `qdel`; 139 is a crash of the program.
    steps:
      - do: Compare `maxvmem` and `ru_wallclock` with the requests.
        run: qacct -j {job}
    changes:
      - by: user
        when: one is at its limit
        do: Resubmit with a larger `-l h_vmem` or `-l h_rt`.
        basis: suggested
