title: The job used more scratch disk than it requested
match:
  - "disk usage exceeded request_disk"
  - "disk usage exceeded allocated disk"
  - "Job has exceeded allocated disk"
  - "Consider increasing the value of request_disk"
  - "disk usage exceeded allowed max"
symptoms:
  - condor holds my jobs for using more disk than requested
  - condor job is held after filling its scratch directory
  - HTCondor evicts my job for using more disk than requested
cause: The job's sandbox, with its inputs, unpacked archives, container image and outputs, grew past `request_disk`. A bare number there means KB.
steps:
  - do: Compare the request with the use, both in KB.
    run: condor_q {job} -af RequestDisk DiskUsage
changes:
  - by: user
    do: Request more disk, with a unit, and resubmit.
    file: submit file
    set: request_disk = {size}
    values: {size: "the peak use plus a margin, such as 20GB"}
    basis: reproduced
    tested_on: HTCondor 23.9
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_starter.V6.1/starter.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/param_info.in
  - https://github.com/htcondor/htcondor/blob/main/docs/codes-other-values/hold-table.rst
examples:
  - "Error from slot1_3@cn04: disk usage exceeded request_disk"
