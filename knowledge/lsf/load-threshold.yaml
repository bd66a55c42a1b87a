title: LSF holds back or suspends jobs on loaded hosts
weight: warning
match:
  - "effective CPU queue length ({index}) is beyond threshold"
  - "The CPU utilization (ut) is beyond threshold"
  - "The available memory (mem) is low"
  - "The available /tmp space (tmp) is low"
  - "Higher or equal priority jobs suspended by host load"
  - "The paging rate (pg) is beyond threshold"
  - "The disk IO rate (io) is beyond threshold"
  - "The available swap space (swp) is low"
  - "External load index ({index}) is beyond threshold"
  - "Host load exceeded threshold"
  - "STOP_COND is true with current host load"
  - "RESUME_COND is false with current host load"
  - phrase: "Load threshold reached"
    with_any: [PENDING, SUSPENDING, bjobs]
  - "There are too many login users (ls)"
  - "The idle time (it) is not long enough"
symptoms:
  - my running LSF job went into SSUSP state
  - LSF keeps suspending and resuming my jobs
  - LSF hosts are closed as busy although slots are free
cause: A load index passed the `loadSched` or `loadStop` threshold of the host or queue. State SSUSP can also mean preemption or a closed run window; such jobs resume by themselves.
steps:
  - do: Read the reason for a suspension, and the host's load against its thresholds.
    run: bjobs -s {job}; bhosts -l {host}
changes:
  - by: user
    do: Wait. If your own jobs cause the load, request as many slots as they run threads.
    basis: suggested
sources:
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/reason.c
  - https://www.ibm.com/docs/en/spectrum-lsf/10.1.0?topic=execution-about-job-states
examples: 'The CPU utilization (ut) is beyond threshold: 3 hosts;'
