title: An input file or the executable does not exist on the access point
match:
  - phrase: "error reading from {path}: (errno 2) No such file"
    with_any: [STARTER failed to receive, Transfer input files failure, TOOL at, SUBMIT at]
  - phrase: "reading from file {path}: (errno 2) No such file"
    with_any: [Transfer input files failure, STARTER failed to receive, TOOL at, SUBMIT at]
  - "(errno 2) No such file or directory; STARTER failed to receive"
  - phrase: "SHADOW at {address} failed to send file(s) to {peer} error reading from"
    unless: [errno 13, errno 21, permission denied]
  - "in transfer input file list"
symptoms:
  - condor job goes on hold at once because an input file cannot be transferred
  - condor job goes on hold at once while transferring its input files
  - condor cannot find input files given by relative path or wildcard
cause: A path in `transfer_input_files`, `input` or `executable` was not there when the job started. Files are read then, not at submission, and relative input paths start from `initialdir`.
steps:
  - do: List what the job expects, and check each path on the access point. Entries are separated by commas; wildcards and `~` are not expanded.
    run: condor_q {job} -af Iwd Cmd TransferInput
changes:
  - by: user
    do: Put the file in place and release the job, or correct `transfer_input_files` and resubmit.
    values: {copy: where the file is now}
    apply:
      - cp {copy} {path}
      - condor_release {job}
    basis: reproduced
    tested_on: HTCondor 23.9
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/file_transfer.cpp
  - https://github.com/htcondor/htcondor/blob/main/docs/users-manual/troubleshooting.rst
examples:
  - "Transfer input files failure at access point ap1 while sending files to execution point slot1@cn04. Details: reading from file /home/alice/in.dat: (errno 2) No such file or directory"
