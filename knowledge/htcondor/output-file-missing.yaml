title: The job did not create a file listed for output transfer
match:
  - phrase: "error reading from {path}: (errno 2) No such file"
    with_any: [SHADOW failed to receive, Transfer output files failure]
  - phrase: "reading from file {path}: (errno 2) No such file"
    with_any: [Transfer output files failure, SHADOW failed to receive]
  - "(errno 2) No such file or directory; SHADOW failed to receive"
  - phrase: "STARTER at {address} failed to send file(s) to {peer} error reading from"
    unless: [errno 13, errno 21, permission denied]
symptoms:
  - condor job runs to the end and is then held over a missing output
  - condor job is held at the very end when transferring output
  - script crashed early and condor holds it for a missing output
cause: The job ended without creating a file named in `transfer_output_files`. Usually the program failed early, or wrote the file under another name or in a subdirectory.
steps:
  - do: Read the job's `error` and `output` files for the real failure. If they did not come back, resubmit one job without `transfer_output_files`.
  - do: Compare the list with what the job writes. Paths are relative to the job's scratch directory, and wildcards are not expanded.
    run: condor_q {job} -af TransferOutput
changes:
  - by: user
    do: Mend the program's failure, or list only files that it always creates.
    file: submit file
    set: transfer_output_files = {files}
    values: {files: the names as the job writes them}
    basis: reproduced
    tested_on: HTCondor 23.9
  - by: user
    do: Or remove the list, so that all new files at the top of the scratch directory come back.
    file: submit file
    remove: transfer_output_files
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/file_transfer.cpp
  - https://github.com/radical-cybertools/radical.pilot/issues/1032
examples:
  - "Transfer output files failure at execution point slot1@cn04 while sending files to access point ap1. Details: reading from file /var/lib/condor/execute/dir_811/out.dat: (errno 2) No such file or directory"
