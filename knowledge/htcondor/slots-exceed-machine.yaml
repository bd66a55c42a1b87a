title: The slot definitions add up to more than the machine has
match:
  - "Can't allocate {nth} slot of type"
  - phrase: "Ran out of system resources"
    with_any: [slot, slot1, slot2, startd]
cause: The `SLOT_TYPE_` shares times `NUM_SLOTS_TYPE_` need more CPUs, memory, disk or GPUs than the startd found, so it exits. The next lines show what was requested and what was left.
steps:
  - by: admin
    do: Compare the definitions with the machine. Look for a second slot type set by another file.
    run: condor_config_val -dump SLOT; condor_config_val DETECTED_CPUS DETECTED_MEMORY
changes:
  - by: admin
    do: Lower the shares, or replace them all with one partitionable slot.
    file: condor_config.local
    set: |
      NUM_SLOTS_TYPE_1 = 1
      SLOT_TYPE_1 = 100%
      SLOT_TYPE_1_PARTITIONABLE = True
    apply: systemctl restart condor
    basis: reproduced
    tested_on: HTCondor 23.9
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_startd.V6/slot_builder.cpp
examples:
  - "ERROR: Can't allocate 5th slot of type 2"
