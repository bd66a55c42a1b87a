title: The job's files could not be spooled to the schedd
weight: broad
match:
  - "Failed to spool job files"
  - "DCSchedd::spoolJobFiles"
  - "Spooling is taking too long"
  - "DCSchedd::receiveJobSandbox"
symptoms:
  - remotely submitted condor jobs stay held while spooling input
cause: With `-spool` or `-remote`, files are copied to and from the schedd's spool directory. A file is missing here, the spool is full or not writable, or the connection broke.
steps:
  - do: Read the rest of the message. `TOOL ... reading` names a file on your side, `SCHEDD ... writing` one on the server.
  - by: admin
    do: Check the spool's free space, and SchedLog at that time.
    run: df -h "$(condor_config_val SPOOL)"
changes:
  - by: user
    do: Remove the half-submitted job, mend the path and submit again.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_submit.V6/submit.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_daemon_client/dc_schedd.cpp
examples:
  - "ERROR: Failed to spool job files."
