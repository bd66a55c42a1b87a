title: The job waits on a concurrency limit
match:
  - phrase: "concurrency limit {name} reached"
    with_any: [Rejected 0, match failure, noUDP, condor, htcondor, negotiat]
symptoms:
  - condor jobs that need a licence stay idle beyond a fixed count
cause: The job names a pool-wide counter in `concurrency_limits`, such as a licence, and all of its units are in use.
steps:
  - do: See which limits the job needs, and their sizes.
    run: condor_q {job} -af ConcurrencyLimits; condor_config_val -negotiator -dump _LIMIT
changes:
  - by: admin
    do: On the central manager, raise the limit if the resource allows it.
    file: condor_config.local
    set: "{limit}_LIMIT = {count}"
    values: {limit: the limit's name, count: how many may run at once}
    apply: condor_reconfig
    basis: reproduced
    tested_on: HTCondor 23.9
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_negotiator.V6/matchmaker.cpp
examples:
  - "Reason for last match failure: concurrency limit reached"
