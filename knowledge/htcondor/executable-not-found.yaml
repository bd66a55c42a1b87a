title: The executable or its interpreter is missing on the execute node
match:
  - phrase: "(errno=2: 'No such file or directory')"
    with_any: [Failed to execute, Create_Process]
  - "specified on first line of script"
  - "child exec failed due to bad interpreter"
  - phrase: "condor_exec.exe {arguments...}: No such file or directory"
    with_all: [Failed to execute]
gives_way_to: htcondor/daemon-program-missing
symptoms:
  - condor holds my script saying it does not exist although it does
  - script written on windows will not execute under condor
cause: The node could not find the program. If the file was transferred, what is missing is the interpreter on its `#!` line, or that line ends in a Windows carriage return.
steps:
  - do: Look at the first line. A trailing `^M` means Windows line endings; otherwise the interpreter must exist on the nodes.
    run: head -n 1 {executable} | cat -v
changes:
  - by: user
    do: Name an interpreter that every node has on the first line, and set up your software inside the script. If the line ends in `^M`, convert the file with `dos2unix`.
    file: job script
    set: "#!/bin/bash"
    basis: reproduced
    tested_on: HTCondor 23.9
  - by: user
    do: Have the executable copied.
    when: its path exists only on the access point
    file: submit file
    set: |
      should_transfer_files = YES
      transfer_executable = True
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_starter.V6.1/os_proc.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_daemon_core.V6/daemon_core.cpp
examples:
  - "Error from slot1@cn04: Failed to execute '/home/alice/run.sh': (errno=2: 'No such file or directory')"
