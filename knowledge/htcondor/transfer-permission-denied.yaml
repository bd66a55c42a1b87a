title: HTCondor may not read or write one of the job's files
match:
  - phrase: "(errno 13) Permission denied"
    with_any: [failed to send file(s), failed to receive file(s), files failure at]
  - "failed to write to file {path}: (errno 13) Permission denied"
  - "reading from file {path}: (errno 13) Permission denied"
  - "writing to file {path}: (errno 13) Permission denied"
  - "error reading from {path}: (errno 13) Permission denied"
cause: The transfer runs as the job's owner but outside your login session. The file's mode forbids it, or the path is on AFS or Kerberized NFS and the job has no valid ticket.
steps:
  - do: On the machine named as failing, look for the part of the path that you cannot enter, read or write.
    run: namei -l {path}
changes:
  - by: user
    do: Give your account access, or renew the ticket with `kinit`, then release the job.
    apply: condor_release {job}
    basis: suggested
  - by: user
    do: Otherwise submit from a directory that needs no ticket.
    basis: suggested
  - by: user
    when: the file is yours and its mode shuts you out
    do: Give yourself access and release the job.
    apply:
      - chmod u+rwX {path}
      - condor_release {job}
    basis: reproduced
    tested_on: HTCondor 23.9
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/file_transfer.cpp
examples:
  - "Transfer output files failure at access point ap1 while receiving files from execution point slot1@cn04. Details: writing to file /data/a.out: (errno 13) Permission denied"
