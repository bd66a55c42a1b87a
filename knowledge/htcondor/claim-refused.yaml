title: The slot refused a job that the negotiator had matched
weight: warning
match:
  - phrase: "Job requirements not satisfied"
    with_any: [slot, slot1, slot2, claim, vm1]
  - "Slot Requirements not satisfied"
  - "Request to claim resource refused"
  - "Request was NOT accepted for claim"
cause: The match was made on an older copy of the slot's ad, and no longer held when the schedd came to claim it. Now and then this is normal. A job that is always refused has a requirement that changes once the dynamic slot is cut, such as an exact `Memory` or `Cpus` value.
steps:
  - do: Check the job against that machine.
    run: condor_q -better-analyze {job} -reverse -machine {host}
changes:
  - by: user
    do: Ask for resources with `request_cpus`, `request_memory` and `request_disk`, and take those attributes out of `requirements`.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_startd.V6/Resource.cpp
examples:
  - "slot1_4: Job requirements not satisfied."
