title: The job is idle; read the match analysis
role: fallback
match:
  - "are rejected by your job's requirements"
  - "reject your job because of their own requirements"
  - "Reason for last match failure"
  - "No successful match recorded"
  - "The Requirements expression for job {job} reduces to these conditions"
symptoms:
  - my HTCondor jobs stay idle
  - condor jobs sit in the queue and never start
  - condor_submit works but the job remains in state I forever
  - nothing runs on my new condor pool, everything is idle
  - HTCondor job has waited for hours without being matched
  - pegasus jobs are queued in condor and never begin running
  - none of my submitted condor jobs has started yet
  - the sleep example has been idle for an hour on minicondor
  - test job submitted to a personal condor in docker never runs
cause: An idle job either matches no slot, is refused by the slots that it matches, or waits behind users with a better priority.
steps:
  - do: A condition that matches 0 slots is yours to change. "Their own requirements" is the machines' `START` policy. "Serving other users" or "would match if drained" means waiting.
    run: condor_q -better-analyze {job}
  - do: If slots match but are busy, compare priorities; a lower number is served first.
    run: condor_userprio
  - do: If nobody's jobs run, check that the pool has slots and a negotiator.
    run: condor_status -compact; condor_status -negotiator
changes:
  - by: user
    when: a memory, CPU, disk or GPU condition matches no slot
    do: Lower the request to fit a real machine.
    apply: condor_qedit {job} RequestMemory {megabytes}
    basis: suggested
  - by: user
    when: "`FileSystemDomain` matches no slot"
    file: submit file
    set: should_transfer_files = YES
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_q.V6/jobmatch.cpp
  - https://github.com/htcondor/htcondor/blob/main/docs/users-manual/troubleshooting.rst
examples:
  - "Reason for last match failure: no match found"
