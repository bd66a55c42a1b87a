title: The file given to srun is not a program for this node
match: "execve(): {program}: Exec format error"
cause: srun executes the file directly, without a shell. It is a script with no `#!` line, or a binary for another architecture.
steps:
  - do: Compare the file's type with the node's architecture.
    run: file {program}; srun uname -m
changes:
  - by: user
    when: it is a script; a binary must be rebuilt on that kind of node
    do: Name its interpreter.
    file: "{program}"
    where: the very first line
    add: "#!/bin/bash"
    basis: reproduced
    tested_on: Slurm 24.11
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmstepd/task.c
  - https://slurm.schedmd.com/faq.html
examples: "slurmstepd: error: execve(): /home/alice/wrap.sh: Exec format error"
