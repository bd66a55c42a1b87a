title: "The job's executable has no #! line or is built for another platform"
match:
  - "(errno=8: 'Exec format error')"
  - phrase: "Exec format error"
    with_any: [condor_exec.exe, "Error from slot1", "Error from slot2", "Error from glidein"]
cause: HTCondor runs the executable directly, without a shell. A script must begin with `#!` on its very first line, and a binary must fit the node's architecture.
steps:
  - do: See what the file is and how it starts.
    run: file {executable}; head -n 1 {executable}
changes:
  - by: user
    do: Make this the first line, with no blank line or space before it, and resubmit.
    file: job script
    add: "#!/bin/bash"
    basis: reproduced
    tested_on: HTCondor 23.9
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_starter.V6.1/os_proc.cpp
examples:
  - "Error from slot1@cn04: Failed to execute '/var/lib/condor/execute/dir_81/run.sh': (errno=8: 'Exec format error')"
