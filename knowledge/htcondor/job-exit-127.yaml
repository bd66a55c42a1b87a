title: The HTCondor job's script could not find or run a command
weight: broad
match:
  - "Normal termination (return value 127)"
  - "Normal termination (return value 126)"
  - "Job terminated of its own accord at {time} with exit-code 127"
symptoms:
  - condor job exits instantly because a command or library is missing on the worker
cause: Exit code 127 means that a command or shared library was not found on the execute node, and 126 that a file was not executable. Jobs get neither your login `PATH` nor files that you did not transfer.
steps:
  - do: Read the job's `error` file, which names the command or library.
changes:
  - by: user
    do: Transfer the program, and call it as `./name` in the script.
    file: submit file
    where: add to the existing list
    set: transfer_input_files = {files}
    values: {files: the program and the other inputs}
    basis: reproduced
    tested_on: HTCondor 23.9
  - by: user
    do: Set `PATH`, or activate the software environment, at the top of the job script.
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/condor_event.cpp
examples:
  - "(1) Normal termination (return value 127)"
