title: The schedd refused the submission, usually under a site rule
weight: broad
match:
  - "Failed to commit job submission"
  - "Submit requirement {name} not met"
  - "Submit requirement {name} evaluated to non-boolean"
  - "Failed to commit and disconnect from queue"
  - "Failed to commmit and disconnect from queue"
  - "Failed to commit ongoing transaction"
  - phrase: "Failed to set {attribute} for job {job} (13)"
    with_any: [condor, htcondor, Submitting job]
cause: The job failed one of the site's submit requirements, and the next line normally says which. Common ones demand `request_disk`, `request_memory` or an `accounting_group`, or a project name, or restrict where logs may go. With no reason given, the schedd may have timed out or restarted; check `condor_q` before you submit again.
steps:
  - do: Read the site's rules and their messages. If there are none, ask the administrators for SchedLog at that time.
    run: condor_config_val -schedd -dump SUBMIT_REQUIREMENT
changes:
  - by: user
    do: Add or change what the rule asks for, and resubmit.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_submit.V6/submit.cpp
  - https://github.com/cooperative-computing-lab/cctools/issues/3615
examples:
  - "ERROR: Failed to commit job submission into the queue."
