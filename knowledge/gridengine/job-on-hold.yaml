title: The Grid Engine job is held (hqw)
match:
  - "Job dropped because of job dependencies"
  - phrase: "Job is in hold state"
    with_any: [scheduling info, qstat, cannot run]
symptoms:
  - my SGE job stays in hqw and never starts
  - SGE job with hold_jid still waits after its parent ended
  - Grid Engine pipeline jobs are all on hold
  - SGE jobs stay in hqw after the job they wait for failed
cause: It has a user or system hold, or waits with `-hold_jid` for other jobs. A predecessor stuck in Eqw keeps it waiting for ever.
steps:
  - do: Find the jobs that it waits for, and check their states.
    run: qstat -j {job} | grep predecessor
changes:
  - by: user
    do: Mend or delete a stuck predecessor. Release a hold of your own like this.
    apply: qrls {job}
    basis: reproduced
    tested_on: Grid Engine 8.1
sources: https://github.com/daimh/sge/blob/master/doc/man/man1/submit.1
examples: 'scheduling info: job dropped because of job dependencies'
