title: The node's execute directory is missing or not usable
match:
  - "accessing execute directory {path} specified in the configuration setting"
  - "Execute directory {path} is invalid"
  - phrase: "Failed to create scratch dir"
    with_any: [slot, slot1, slot2, condor, htcondor, starter]
  - "stat exec path"
  - phrase: "Invalid execute directory"
    with_any: [startd, condor]
cause: The directory named by `EXECUTE` does not exist, is full or read-only, or is on a mount where root cannot change ownership.
steps:
  - by: admin
    do: Check it on the node.
    run: ls -ld "$(condor_config_val EXECUTE)"; df -h "$(condor_config_val EXECUTE)"
changes:
  - by: admin
    do: Create it on a local disk, owned by condor.
    apply:
      - install -d -o condor -g condor -m 755 "$(condor_config_val EXECUTE)"
      - systemctl restart condor
    basis: reproduced
    tested_on: HTCondor 23.9
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_starter.V6.1/starter.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_startd.V6/slot_builder.cpp
examples:
  - "Error accessing execute directory /scratch/condor specified in the configuration setting EXECUTE: (errno=2) No such file or directory"
