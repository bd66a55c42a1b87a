title: The node could not execute the program file
match:
  - Open MPI tried to fork a new process via the "execve" system call
  - tried to fork a new process via the "execve"
  - even something as silly as having specified a directory
cause: The file exists but the kernel would not run it. `Exec format error` means a script with no `#!` line, an object file or another architecture; `No such file` a missing interpreter; `Permission denied` a directory or a `noexec` mount.
steps:
  - do: See what the file is.
    run: file {program}
changes:
  - by: user
    when: the file is a script
    do: Give it a `#!` line, or start it as `mpirun bash script.sh`.
    file: the script that mpirun starts
    add: "#!/bin/bash"
    basis: reproduced
    tested_on: Open MPI 4.1
  - by: user
    when: it is a binary
    do: Link it fully (no `-c`), for the compute nodes' architecture.
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/odls/default/help-orte-odls-default.txt
examples: "Open MPI tried to fork a new process via the \"execve\" system call but\nfailed.  Open MPI checks many things before attempting to launch a"
