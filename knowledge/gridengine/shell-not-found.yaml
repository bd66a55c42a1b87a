title: The job's shell or interpreter does not exist on the node
match:
  - "searching requested shell"
  - phrase: unable to find shell
    with_any: [error reason, Eqw, qstat, failed on host, shepherd]
  - phrase: "job_scripts/{job} failed: No such file or directory"
    with_any: [execvp, execvlp]
cause: The shell from `-S`, the queue's default (often /bin/csh) or the script's `#!` line is not on the node. Windows line ends make a correct path fail too.
steps:
  - do: See the queue's shell, and check the script for `CRLF`.
    run: qconf -sq {queue} | grep shell; file {script}
changes:
  - by: user
    do: Name a shell that exists, convert the script with `dos2unix` if needed, and resubmit. If `qstat -f` shows the queue in state E, an administrator must clear that first.
    file: job script
    set: "#$ -S /bin/bash"
    basis: upstream
  - by: admin
    when: the missing shell is the queue's own
    do: Give the queue a shell that exists, and clear the error state that the failure put it in.
    apply:
      - qconf -mattr queue shell /bin/bash {queue}
      - qmod -cq {queue}
    basis: reproduced
    tested_on: Grid Engine 8.1
sources:
  - https://github.com/daimh/sge/blob/master/doc/man/man5/sge_status.5
  - https://github.com/radical-cybertools/radical.saga/issues/434
examples: 'error reason 1: 03/04/2024 10:00:01 [1001:4412]: unable to find shell "/bin/csh"'
