title: The job used more memory than it requested
match:
  - "Job has gone over memory limit of {limit}"
  - "Job has gone over cgroup memory limit of {limit}"
  - "Consider resubmitting with a higher request_memory"
  - "Job has encountered an out-of-memory event"
  - "memory usage exceeded request_memory"
  - "Job was OOM killed by cgroup memory limit"
  - "SYSTEM_PERIODIC_HOLD due to memory usage"
  - phrase: "MemoryUsage > RequestMemory"
    with_all: [evaluated to TRUE]
    unless: [DiskUsage, EnteredCurrentStatus]
symptoms:
  - my condor jobs get held for using too much memory
  - HTCondor kills my job when it goes over request_memory
  - condor job is held for memory although it reports using less
  - jobs that used to pass now exceed memory since the condor upgrade
  - condor puts my job on hold once its memory use grows
cause: HTCondor stopped the job when it passed its `request_memory`. Use is sampled, so the figure reported can be well below the peak that hit the limit. Worker processes all count, and some libraries start one for every core of the machine.
steps:
  - do: Compare the request with the last measured use, both in MB.
    run: condor_q {job} -af RequestMemory MemoryUsage
changes:
  - by: user
    do: Request more memory and resubmit.
    file: submit file
    set: request_memory = {size}
    values: {size: "about 1.5 times the old limit, such as 6GB"}
    basis: reproduced
    tested_on: HTCondor 23.9
  - by: user
    do: Or raise the held job's request, in MB, and release it.
    apply:
      - condor_qedit {job} RequestMemory {megabytes}
      - condor_release {job}
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_starter.V6.1/vanilla_proc.cpp
  - https://github.com/htcondor/htcondor/blob/main/docs/users-manual/troubleshooting.rst
examples:
  - "Error from slot1_3@cn04: Job has gone over cgroup memory limit of 2048 megabytes. Last measured usage: 1710 megabytes."
