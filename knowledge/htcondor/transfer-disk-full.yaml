title: A disk or quota filled up during HTCondor's file transfer
match:
  - "failed to write to file {path}: (errno 28) No space left on device"
  - "failed to write to file {path}: (errno 122) Disk quota exceeded"
  - "writing to file {path}: (errno 28) No space left on device"
  - "writing to file {path}: (errno 122) Disk quota exceeded"
cause: The receiving side has no room. With SHADOW or "access point" it is your directory or quota on the submit machine; with STARTER or "execution point" it is the node's scratch disk.
steps:
  - do: On the access point, check the space and your quota.
    run: df -h .; quota -s
changes:
  - by: user
    do: Free space, then release the job, which runs again.
    when: the access point is full
    apply: condor_release {job}
    basis: suggested
  - by: user
    do: Request enough disk, and report the node if it was full anyway.
    when: the execute node is full
    file: submit file
    set: request_disk = {size}
    values: {size: "inputs plus outputs, such as 20GB"}
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/file_transfer.cpp
  - https://github.com/cms-sw/genproductions/pull/1554
examples:
  - "SHADOW at 10.0.0.2 failed to write to file /home/alice/out.tar: (errno 122) Disk quota exceeded"
