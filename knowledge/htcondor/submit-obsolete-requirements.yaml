title: The job asks for memory or disk through requirements
weight: warning
match:
  - "Requirements expression refers to TARGET.Memory"
  - "Requirements expression refers to TARGET.Disk"
cause: A clause such as `Memory > 4000` picks a machine but reserves nothing, so the job gets the small default slot or never matches.
steps:
  - do: Find the clause.
    run: grep -i requirements {submit_file}
changes:
  - by: user
    do: Remove it and use `request_memory` or `request_disk`.
    basis: upstream
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/submit_utils.cpp
examples:
  - "WARNING: your Requirements expression refers to TARGET.Memory. This is obsolete."
