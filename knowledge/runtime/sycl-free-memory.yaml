title: Free memory on an Intel GPU cannot be queried
match: does not have the ext_intel_free_memory aspect
cause: The query needs Level Zero's system management interface, which is off.
steps:
  - do: See whether it is switched on inside the job.
    run: echo $ZES_ENABLE_SYSMAN
changes:
  - by: user
    do: Switch it on.
    file: job script
    set: export ZES_ENABLE_SYSMAN=1
    basis: reported
sources:
  - https://github.com/argonne-lcf/user-guides/blob/main/docs/aurora/known-issues.md
examples: "what(): The device does not have the ext_intel_free_memory aspect -33 (PI_ERROR_INVALID_DEVICE)"
