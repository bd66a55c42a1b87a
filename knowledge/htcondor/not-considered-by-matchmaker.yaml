title: The negotiator has not looked at the job
weight: warning
match:
  - "has not yet been considered by the matchmaker"
  - "Negotiator gone, trying to use our local startd"
  - "Can't find address for negotiator"
  - "Can't find address for local negotiator"
symptoms:
  - condor slots are unclaimed and match my job but it stays idle anyway
  - the negotiator never considers my condor job
  - better-analyze says machines are able to run it but nothing starts
  - condor pool has matching free slots but negotiation skips my jobs
cause: For a minute or so after submission this is normal, and an HTCondor-CE has no negotiator at all. Otherwise the negotiator is down, or cannot reach or authenticate to the schedd.
steps:
  - do: Check that there is a negotiator, and that the pool knows your submitter.
    run: condor_status -negotiator; condor_status -submitters
  - by: admin
    do: In NegotiatorLog, look for a failure after `Negotiating with` that user; in SchedLog, for `PERMISSION DENIED`.
changes:
  - by: admin
    do: On the central manager, make sure that the negotiator runs.
    when: none is listed
    file: condor_config.local
    add: "use ROLE: CentralManager"
    apply: systemctl restart condor
    risk: Restarting HTCondor evicts the jobs that run on this machine, and can interrupt those submitted from it.
    undo: Evicted jobs start again by themselves. To spare them, use `condor_restart -peaceful` instead.
    basis: suggested
  - by: user
    when: "`condor_q -better-analyze` finds no matching slot"
    do: Unclaimed slots do not help unless they fit. Lower `request_memory`, `request_cpus` or `request_disk`, or relax the `requirements` clause that it shows matching nothing.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/V8_6_13/src/condor_q.V6/queue.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_schedd.V6/schedd.cpp
  - https://github.com/htcondor/htcondor-ce/blob/docs/docs/v24/troubleshooting/common-issues.md
examples:
  - "412.000:  Job has not yet been considered by the matchmaker."
