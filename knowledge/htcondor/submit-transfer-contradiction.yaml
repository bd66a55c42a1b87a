title: The file transfer settings in the submit file contradict each other
match:
  - "you specified files you want Condor to transfer via"
  - "but you disabled should_transfer_files"
  - "Please remove this contradiction from your submit file"
  - "Please either specify YES, NO, or IF_NEEDED"
  - "Please either specify ON_EXIT, or ON_EXIT_OR_EVICT"
  - "You explicitly requested that the executable be transfered"
cause: Files are listed for transfer while transfer is off, or `should_transfer_files` and `when_to_transfer_output` have invalid or clashing values.
steps:
  - do: Review the transfer lines together.
    run: grep -i transfer {submit_file}
changes:
  - by: user
    do: Turn transfer on. On a shared file system you may drop the file lists instead.
    file: submit file
    set: |
      should_transfer_files = YES
      when_to_transfer_output = ON_EXIT
    basis: reproduced
    tested_on: HTCondor 23.9
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/submit_utils.cpp
examples:
  - 'ERROR: you specified files you want Condor to transfer via "transfer_input_files", but you disabled should_transfer_files.'
