title: The directory for the job's output does not exist
match:
  - "SHADOW at {address} failed to write to file {path}: (errno 2)"
  - phrase: "writing to file {path}: (errno 2) No such file"
    with_any: [Transfer output files failure, access point]
  - "as standard output: No such file or directory"
  - "as standard error: No such file or directory"
  - "unable to establish standard output stream"
  - "unable to establish standard error stream"
  - "failed to create output directory ({path}): No such file"
cause: HTCondor could not create `output`, `error` or a remapped output file because its directory is missing. Without file transfer, the directory must also exist on the execute node.
steps:
  - do: See where the files should go, and check each directory.
    run: condor_q {job} -af:l Iwd Out Err TransferOutputRemaps ShouldTransferFiles
changes:
  - by: user
    do: Create the directory and release the job, which runs again.
    apply:
      - mkdir -p {directory}
      - condor_release {job}
    basis: reproduced
    tested_on: HTCondor 23.9
  - by: user
    do: Use file transfer.
    when: the directory exists, but not on the execute node
    file: submit file
    set: should_transfer_files = YES
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/file_transfer.cpp
  - https://github.com/htcondor/htcondor/blob/main/src/condor_starter.V6.1/user_proc.cpp
examples:
  - "Error from slot1@cn04: Failed to open '/home/alice/logs/a.out' as standard output: No such file or directory (errno 2)"
