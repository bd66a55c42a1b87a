title: The collector lists no such schedd or submitter
match: Collector has no record of schedd/submitter
cause: '`condor_q -submitter`, `-name` and `-global` ask the collector where to look. The name differs from the advertised one, the user has no jobs, or the schedd is not reporting.'
steps:
  - do: List the advertised names. If the schedd is missing, look for `DENIED` in the CollectorLog.
    run: condor_status -schedd; condor_status -submitters
changes:
  - by: user
    do: Use a listed name in full, or run plain `condor_q` on the access point.
    basis: suggested
sources: https://github.com/htcondor/htcondor/blob/main/src/condor_q.V6/queue.cpp
examples: "Error: Collector has no record of schedd/submitter"
