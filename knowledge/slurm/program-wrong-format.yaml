title: The file given to srun is not a program for this node
match: "execve(): {program}: Exec format error"
cause: srun executes the file directly, without a shell. It is a script with no `#!` line, or a binary for another architecture.
steps:
  - do: Compare the file's type with the node's architecture.
    run: file {program}; srun uname -m
changes:
  - by: user
    do: Put `#!/bin/bash` or the right interpreter on the first line, or rebuild on that kind of node.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmstepd/task.c
  - https://slurm.schedmd.com/faq.html
examples: "slurmstepd: error: execve(): /home/alice/wrap.sh: Exec format error"
