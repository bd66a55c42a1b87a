title: The node cannot write the job's files to its spool
weight: broad
match:
  - "can't write script file {file} wrote only"
  - can't write to "trace" file
  - can't write "job_pid" file
  - phrase: "can't open tmpdir"
    with_any: [error reason, execd, qmaster]
  - phrase: "can't get tmpdir"
    with_any: [error reason, execd, qmaster]
cause: The execd's spool directory or the queue's `tmpdir` is full, missing or not writable. Every job sent to the node fails, and the queue instance goes into state E.
steps:
  - by: admin
    do: Find the directories, and check them with `df` on the node.
    run: qconf -sconf | grep execd_spool_dir; qconf -sq {queue} | grep tmpdir
changes:
  - by: admin
    do: Free space or restore the owner, then clear the error.
    apply: qmod -cq {queue}
    basis: suggested
sources:
  - https://github.com/daimh/sge/blob/master/source/daemons/execd/msg_execd.h
  - https://github.com/daimh/sge/blob/master/source/daemons/shepherd/shepherd.c
examples: 'can''t write script file "job_scripts/4412" wrote only -1 of 812 bytes: No space left on device'
