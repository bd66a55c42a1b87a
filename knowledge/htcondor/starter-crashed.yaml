title: The condor_starter daemon crashed, not the job
match:
  - "Starter pid {pid} died on signal {signal}"
  - phrase: "Stack dump for process"
    with_any: [StarterLog, condor_starter]
unless: ["died on signal 9", "died on signal 15"]
symptoms:
  - the condor_starter segfaults
  - condor_starter crashes on the execute node
cause: >-
  condor_starter, the HTCondor daemon that supervises the job on the execute node, died on a signal (11 is a segfault), and the
  job is requeued. A crash of your own program looks different: the starter exits with status 0, the job log says
  `Abnormal termination (signal 11)` and the job leaves the queue.
steps:
  - do: See where the job ran and send the administrators that host, the job id and the time. Debugging your program will not help.
    run: condor_q {job} -af LastRemoteHost NumJobStarts
  - by: admin
    do: On that node, read the stack dump in StarterLog. The top frames name the code that crashed; an `si_pid` with `si_code=0` means that another process sent the signal.
    run: grep -B15 -A30 'Stack dump for process' "$(condor_config_val LOG)"/StarterLog*
changes:
  - by: admin
    do: Raise the starter's logging and keep core files, so that the next crash shows what led to it.
    file: condor_config.local
    set: |
      STARTER_DEBUG = D_FULLDEBUG
      CREATE_CORE_FILES = True
    apply: condor_reconfig
    basis: suggested
  - by: admin
    do: Upgrade HTCondor on the execute nodes to the newest release of your series. If it still crashes, send the dump to the developers, with any ClaimId removed from the logs.
    basis: suggested
  - by: user
    when: it happens on one node only
    do: Keep your jobs off that node until it is mended. Join this to any requirements that you have with `&&`.
    file: submit file
    set: requirements = (Machine != "{host}")
    values: {host: the part of LastRemoteHost after the @}
    basis: reproduced
    tested_on: HTCondor 23.9
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_startd.V6/startd_main.cpp
examples:
  - "03/02/26 10:15:07 Starter pid 4410 died on signal 11 (signal 11 (Segmentation fault))"
counterexamples:
  - 03/02/26 10:15:07 Starter pid 4410 exited with status 0
