title: The job moved to another PBS server
symptoms:
  - PBS job is missing from qstat but still running on another server
  - routed PBS Pro jobs are reported as failed by my workflow
  - qstat shows my PBS job in state M
  - peer scheduling moves jobs and the pipeline loses track of them
  - qstat loses my job after PBS forwards it to a different cluster
cause: After routing or peer scheduling, the first server leaves the job out of plain `qstat`. Tools that poll that list take it for dead.
steps:
  - do: Ask by id, with history. A moved job's queue reads `queue@server`.
    run: qstat -x {job}
changes:
  - by: user
    do: Poll by job id or with `qstat @{server}`, or submit straight to the final queue with `-q queue@server`.
    basis: suggested
sources:
  - https://github.com/openpbs/openpbs/blob/master/doc/man1/qstat.1B
  - https://github.com/nextflow-io/nextflow/issues/1840
