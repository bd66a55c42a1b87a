title: The machines' START expression rejects the job
match:
  - "Job did not match any machines's constraints"
  - "Job did not match any machines' constraints"
  - "Request did not match any resource's constraints"
  - phrase: "The Requirements expression for this slot reduces to these conditions"
    unless: ["(100.00 %) match both slot and job requirements"]
  - phrase: "reject your job because of their own requirements"
    with_any: [Job did not match any machines]
symptoms:
  - condor says the machines reject my job because of their own requirements
  - condor workers are unclaimed but their START expression refuses my jobs
cause: The job's requirements are met, but the slots' own START expression is false for it. The policy may want a custom job attribute, a certain user or group, or an idle desktop; a draining node refuses everything.
steps:
  - do: Analyse one machine from its side, and find the condition that matches no job.
    run: condor_q -better-analyze {job} -reverse -machine {host}
  - by: admin
    do: On that machine, see where the policy is set.
    run: condor_config_val -verbose START
changes:
  - by: user
    do: Add the attribute that the policy tests.
    when: the site means you to have it
    file: submit file
    set: +{attribute} = {value}
    values: {attribute: the name in the failing condition, value: the value that it expects}
    basis: reproduced
    tested_on: HTCondor 23.9
  - by: admin
    do: Correct `START`, or give all jobs the attribute through `SUBMIT_ATTRS`, then reconfigure.
    apply: condor_reconfig
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_q.V6/jobmatch.cpp
  - https://github.com/htcondor/htcondor/blob/main/docs/users-manual/troubleshooting.rst
examples:
  - |
    WARNING:  Be advised:
       Job did not match any machines' constraints
