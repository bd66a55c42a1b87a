title: condor_submit did not understand its command line
match:
  - "Usage: condor_submit [options]"
  - "Unable to convert argument {value} to a number for -maxjobs"
cause: An option is unknown to this version or misplaced. Workflow tools meet this on pools older than they expect.
steps:
  - do: Compare the command with the options that this version lists.
    run: condor_version; condor_submit -help
changes:
  - by: user
    do: Put the option's effect in the submit file instead, or use a release of the tool that fits the pool.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_submit.V6/submit.cpp
  - https://github.com/dask/dask-jobqueue/issues/350
examples:
  - "Usage: condor_submit [options] [<attrib>=<value>] [- | <submit-file>]"
