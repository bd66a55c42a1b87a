title: The startd cannot list or assign a custom resource such as GPUs
match:
  - Failed to execute local resource {resource} inventory script
  - Failed to bind local resource
cause: The program in `MACHINE_RESOURCE_INVENTORY_` cannot be run, or the slots ask for more devices than it found, as after a GPU or its driver has failed. The startd exits.
steps:
  - by: admin
    do: Run the configured program by hand, and compare its count with the `SLOT_TYPE_` lines.
    run: condor_config_val -dump MACHINE_RESOURCE SLOT_TYPE
changes:
  - by: admin
    do: Correct the program's path, repair the driver, or lower the slots' share. Then start the startd again.
    basis: suggested
sources: https://github.com/htcondor/htcondor/blob/main/src/condor_startd.V6/ResAttributes.cpp
examples: "ERROR \"Failed to bind local resource 'GPUs'\" at line 1272 in file ResAttributes.cpp"
