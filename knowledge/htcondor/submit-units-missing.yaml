title: request_memory or request_disk has no unit
weight: warning
match:
  - "must contain a units suffix"
  - "should contain a units suffix"
cause: A bare number means MB for memory but KB for disk, so this site warns of it or refuses it.
steps:
  - do: Find the requests without a unit.
    run: grep -i request_ {submit_file}
changes:
  - by: user
    do: Give each request a unit.
    file: submit file
    set: |
      request_memory = {memory}
      request_disk = {disk}
    values: {memory: a size such as 2GB, disk: a size such as 10GB}
    basis: reproduced
    tested_on: HTCondor 23.9
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/submit_utils.cpp
examples:
  - "ERROR: request_disk=5000 defaults to kilobytes, must contain a units suffix (i.e K, M, or B)"
