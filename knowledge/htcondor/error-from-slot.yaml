title: The execute node reported an error for the job
role: fallback
match:
  - "Error from slot1"
  - "Error from slot2"
  - "Error from glidein"
  - "Error from starter on"
  - "File transfer failed (status="
  - phrase: "Failed to transfer files"
    with_any: [condor, htcondor, Shadow exception, starter]
cause: The starter on the named slot could not set up or finish the job. The text after the host's name is its reason, and StarterLog on that node has more.
steps:
  - do: Get the whole reason. The same host for every job points at that node, different hosts at the job.
    run: condor_q -hold -af:j LastRemoteHost HoldReason
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_shadow.V6.1/pseudo_ops.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/file_transfer.cpp
examples: "Error from slot1@cn04: Failed to transfer files"
