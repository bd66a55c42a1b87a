title: The execute node ran out of memory while the job was within its request
match:
  - "Evicting job because system is out of memory"
  - "Worker node is out of memory"
symptoms:
  - condor execute nodes run out of ram and kill unrelated jobs
cause: The kernel killed the job because the whole node was short of memory. The slots promise more than is free, or other processes took it. The job is rerun.
steps:
  - by: admin
    do: Compare what the startd hands out with what the node has, and see what else uses memory.
    run: condor_config_val MEMORY RESERVED_MEMORY; free -m
changes:
  - by: admin
    do: Keep more memory back for the system.
    file: condor_config.local
    set: RESERVED_MEMORY = {megabytes}
    values: {megabytes: what the system and its file caches need}
    apply: condor_restart -peaceful -startd
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_starter.V6.1/vanilla_proc.cpp
examples:
  - "Error from slot1_2@cn04: Worker node is out of memory"
