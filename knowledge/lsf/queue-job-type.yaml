title: The LSF queue does not take this kind of job
match:
  - "Queue only accepts interactive jobs"
  - "Queue does not accept interactive jobs"
  - "Queue does not accept EXCLUSIVE jobs"
cause: Queues can be limited to interactive or to batch jobs, and must allow `-x` explicitly.
steps:
  - do: Look for `ONLY_INTERACTIVE`, `NO_INTERACTIVE` and `EXCLUSIVE` in the policies.
    run: bqueues -l | grep -E '^QUEUE|POLICIES'
changes:
  - by: user
    do: Choose a fitting queue with `-q`, or drop `-I` or `-x`.
    basis: upstream
sources: https://github.com/georgemarselis/openlava-macosx/blob/master/docs/man/man5/lsb.queues.5
examples: Queue does not accept interactive jobs. Job not submitted.
