title: The submit file queues no jobs
match:
  - "of submit file: no queue statement"
  - 'doesn''t contain any "queue" commands'
  - 'has only empty "queue" commands'
cause: The `queue` line is missing or its item list is empty. A generated file may have been cut short, or a `matching` pattern may fit no file.
steps:
  - do: Look at the end of the file, and at any item list that it names.
    run: tail -n 5 {submit_file}
changes:
  - by: user
    do: End the file with a queue statement.
    file: submit file
    add: queue
    basis: reproduced
    tested_on: HTCondor 23.9
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_submit.V6/submit.cpp
examples:
  - 'ERROR: "job.sub" doesn''t contain any "queue" commands -- no jobs queued'
