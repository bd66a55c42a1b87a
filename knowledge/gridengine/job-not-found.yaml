title: The Grid Engine job has ended or has no accounting record yet
weight: warning
match:
  - "Following jobs do not exist"
  - phrase: "error: job id {job} not found"
    with_any: [qacct]
  - "The job specified by the 'jobid' does not exist"
  - "no usage information was returned for the completed job"
  - "denied: job {job} does not exist"
  - "The job {job} of user(s) {user} does not exist"
symptoms:
  - qacct cannot find my SGE job right after it finished
cause: '`qstat` knows only waiting and running jobs. `qacct` knows finished ones, some seconds later, and only on hosts that can read the accounting file.'
steps:
  - do: Wait a minute, then read the record.
    run: qacct -j {job}
changes:
  - by: admin
    when: qacct finds no job at all
    do: Check that `reporting_params` has `accounting=true`, and share the cell's common/accounting file with the login nodes.
    basis: upstream
sources:
  - https://github.com/daimh/sge/blob/master/doc/man/man1/qacct.1
  - https://github.com/daimh/sge/blob/master/source/clients/qstat/msg_qstat.h
examples: "Following jobs do not exist:\n4412"
