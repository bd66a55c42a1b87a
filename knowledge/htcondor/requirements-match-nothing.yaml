title: No slot meets the job's requirements
match:
  - "No machines matched the jobs's constraints"
  - "No machines matched the job's constraints"
  - "No resources matched request's constraints"
  - phrase: "are rejected by your job's requirements"
    with_any: [No machines matched the]
  - "] 0 TARGET.Memory >= RequestMemory"
  - "] 0 TARGET.Disk >= RequestDisk"
  - "] 0 TARGET.Cpus >= RequestCpus"
  - phrase: "0 MODIFY TO"
    with_any: [Machines Matched]
gives_way_to: [htcondor/gpus-not-advertised, htcondor/docker-not-detected, htcondor/java-universe-failed, htcondor/only-runs-on-submit-host]
symptoms:
  - condor job stays idle when I request more memory
  - HTCondor jobs sit idle when I ask for more, small ones start
  - condor jobs requesting many cpus never start
  - condor says all machines are rejected by my job's requirements
  - no condor slot matches after I added a requirements line
  - raising request_disk or request_memory leaves the job unmatched forever
  - condor job matches zero machines because of operating system or architecture
cause: One condition of the job, or a combination, is false on every slot. Usually `request_memory`, `request_disk` or `request_cpus` is more than any slot has, or a name in `requirements` is wrong.
steps:
  - do: In the table of conditions, find the first one that matches 0 slots.
    run: condor_q -better-analyze {job}
  - do: See what the machines offer (memory in MB, disk in KB). If some are large enough, they are only busy now, and the job must wait.
    run: condor_status -af:h Machine TotalSlotCpus TotalSlotMemory TotalSlotDisk OpSysAndVer
changes:
  - by: user
    do: Lower the request that no machine meets, or drop the condition, and resubmit. For memory, that is this line.
    file: submit file
    set: request_memory = {size}
    values: {size: "no more than the largest TotalSlotMemory, such as 8GB"}
    basis: reproduced
    tested_on: HTCondor 23.9
  - by: admin
    do: Replace small static slots with one partitionable slot.
    when: the machines are large enough but their slots are not
    file: condor_config.local
    set: |
      NUM_SLOTS_TYPE_1 = 1
      SLOT_TYPE_1 = 100%
      SLOT_TYPE_1_PARTITIONABLE = True
    apply: condor_restart -peaceful -startd
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_q.V6/jobmatch.cpp
  - https://github.com/htcondor/htcondor/blob/main/docs/users-manual/troubleshooting.rst
examples:
  - |
    WARNING:  Be advised:
       No machines matched the job's constraints
