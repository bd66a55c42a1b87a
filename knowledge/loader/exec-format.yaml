title: The file is not a program for this machine
match:
  - "cannot execute binary file"
  - "Exec format error. Binary file not executable"
  - "Exec format error. Wrong Architecture"
  - "[Errno 8] Exec format error"
  - phrase: "Exec format error"
    with_any: [execve, srun, mpirun, mpiexec, execvp, apptainer, singularity]
    unless: [modprobe, insmod]
  - "OSError: [Errno 8] Exec format error"
  - phrase: "zsh: exec format error"
    unless: [macOS, MacBook, /Users/, homebrew]
unless: [node_modules, npm ERR, django, flask, gunicorn, uvicorn, kubelet, CrashLoopBackOff, Runtime.ImportModuleError, heroku]
gives_way_to: slurm/program-wrong-format
cause: It was built for another architecture or OS (x86-64, Arm, macOS), is a script without a `#!` line, or is a binary that was handed to `bash` or to the scheduler as if it were a script.
steps:
  - do: Compare the file's type with the compute node's architecture.
    run: file {program}; uname -m
changes:
  - by: user
    do: Rebuild or download it for that architecture. Give a script `#!/bin/bash` as its first line. Start a binary from a job script as `./program`; Grid Engine also takes `qsub -b y`.
    basis: suggested
sources: https://github.com/bminor/glibc/blob/master/sysdeps/gnu/errlist.h
examples:
  - "-bash: ./blastn: cannot execute binary file: Exec format error"
  - "OSError: [Errno 8] Exec format error: './prepare.sh'"
