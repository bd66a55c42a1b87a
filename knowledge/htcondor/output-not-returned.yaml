title: The job finished, but its output files did not come back
symptoms:
  - condor job completed but the output files are missing
  - HTCondor does not transfer my output files back
  - condor stdout file stays empty while the job is running
  - files written in a subdirectory are not copied back by condor
  - condor job succeeded but my results directory is empty
  - cannot see HTCondor job output until it exits
cause: By default only new or changed files at the top of the scratch directory return, and only when the job exits. Subdirectories and /tmp do not, and jobs submitted with `-spool` keep their output until you fetch it.
steps:
  - do: See what was to be returned, and where.
    run: condor_history {job} -limit 1 -af:l Iwd TransferOutput TransferOutputRemaps ExitCode
changes:
  - by: user
    do: Name the files and directories.
    file: submit file
    set: transfer_output_files = {names}
    values: {names: "paths below the job's scratch directory, separated by commas"}
    basis: reproduced
    tested_on: HTCondor 23.9
  - by: user
    do: Fetch spooled output with `condor_transfer_data`, and watch a running job with `condor_tail`.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/docs/users-manual/file-transfer.rst
