title: This host may not submit Grid Engine jobs
match:
  - "host {host} is not a submit host"
  - "host {host} is no submit host"
  - "host {host} is neither submit nor admin host"
cause: Only listed hosts may run `qsub` and `qstat`. Compute nodes are often unlisted, so pipelines that submit from inside a job fail.
steps:
  - do: On a login node, list the submit hosts.
    run: qconf -ss
changes:
  - by: user
    do: Submit, or run the pipeline's driver, from a login node on that list.
    basis: upstream
  - by: admin
    do: Add the host.
    apply: qconf -as {host}
    basis: reproduced
    tested_on: Grid Engine 8.1
sources:
  - https://github.com/daimh/sge/blob/master/source/daemons/qmaster/msg_qmaster.h
  - https://github.com/daimh/sge/blob/master/doc/man/man1/qconf.1
examples: 'Unable to run job: denied: host "cn04" is not a submit host'
