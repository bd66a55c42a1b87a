title: The HTCondor job ended on a signal
weight: ending
match:
  - "Abnormal termination (signal {signal})"
  - "Job terminated of its own accord at {time} with signal {signal}"
  - "Job proc {job} failed with signal {signal}"
gives_way_to: [htcondor/job-segfault]
symptoms:
  - my condor job is killed with signal 9 and no message
cause: The job's program was ended by signal {signal}. 9 is usually a kill for memory, 6 an abort by the program itself, 4 an instruction that this node's CPU lacks, 7 a mapped file or shared memory that ran out.
steps:
  - do: Read the end of the job's `error` file, where an abort leaves its reason.
  - do: Compare use with the request, and see whether the failures share a host. Memory is sampled, so a sudden peak may not show.
    run: condor_history {job} -limit 1 -af:h ExitSignal MemoryUsage RequestMemory LastRemoteHost
changes:
  - by: user
    do: Request more memory.
    when: the signal is 9
    file: submit file
    set: request_memory = {size}
    values: {size: "about twice the present request, such as 8GB"}
    basis: suggested
  - by: user
    do: Rebuild without `-march=native`, or require a newer CPU.
    when: the signal is 4
    file: submit file
    set: requirements = (Microarch >= "x86_64-v3")
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/condor_event.cpp
examples:
  - "(0) Abnormal termination (signal 9)"
