title: A transfer tried to write outside the job's sandbox
match:
  - "attempt to write to illegal sandbox path"
cause: A transferred name is absolute or contains `..`, typically with `preserve_relative_paths`, and HTCondor refuses to write it.
steps:
  - do: Look for such paths in the job's lists.
    run: condor_q {job} -af TransferInput TransferOutput PreserveRelativePaths
changes:
  - by: user
    do: Keep the paths below the job's directory, and place outputs elsewhere with `transfer_output_remaps`.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/file_transfer.cpp
examples:
  - "Attempt to write to illegal sandbox path: ../data/in.dat"
