title: Routine messages from a starting HTCondor daemon
role: harmless
match:
  - "Log last touched time unavailable"
  - "no persistent store was defined for off-line ads"
  - "Cannot determine rotationality of execute dir"
  - "Startd will not enforce disk limits via logical volume management"
  - "Not entering transfer queue because sandbox"
  - phrase: "does not exist (yet)"
    with_any: [setOwnerPriv, "Directory::Rewind"]
cause: The daemon notes that a log or spool directory is new, or that an optional feature is not in use. Healthy pools print these lines.
steps:
  - do: If something is wrong, look further down the log for a line that starts with `ERROR`.
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_startd.V6/ResAttributes.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/file_transfer.cpp
examples:
  - "** Log last touched time unavailable (No such file or directory)"
