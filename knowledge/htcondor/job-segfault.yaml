title: The job's own program crashed with a segmentation fault
weight: ending
match:
  - "Abnormal termination (signal 11)"
  - "Process exited, pid={pid}, signal=11"
  - "terminated: killed by signal 11"
  - "Job terminated of its own accord at {time} with signal 11"
  - "Job proc {job} failed with signal 11"
symptoms:
  - my program segfaults under HTCondor but runs fine by hand
  - condor job crashes with a segmentation fault
  - binary dies with signal 11 only on some condor workers
  - condor job dumps core although the same binary works interactively
cause: Your program received SIGSEGV; HTCondor itself is healthy. When it happens only in the pool, the usual reasons are a different environment, a missing input file, other library versions or a smaller stack.
steps:
  - do: Run the same command outside HTCondor, if possible on the node where it failed. A crash there too is a bug in the program; find it with a debugger or valgrind.
  - do: Start an interactive job, run the program there, and compare `env` and `ulimit -a` with your login shell.
    run: condor_submit -interactive {submit_file}
changes:
  - by: user
    do: Give the job the variables that it needs.
    when: it crashes only in the job's environment
    file: submit file
    set: environment = "{name}={value}"
    values: {name: a variable that the job lacks, value: its value in your shell}
    basis: reproduced
    tested_on: HTCondor 23.9
  - by: user
    do: Build with `-g`, allow a core file, and open the returned core in gdb.
    file: submit file
    set: coresize = 2000000000
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/condor_event.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_shadow.V6.1/baseshadow.cpp
examples:
  - |
    005 (412.000.000) 2026-03-02 10:15:07 Job terminated.
        (0) Abnormal termination (signal 11)
        (0) No core file
