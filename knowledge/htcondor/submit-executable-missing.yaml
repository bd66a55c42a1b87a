title: condor_submit cannot find the executable
match:
  - "Can't access executable file"
  - phrase: "Executable file {path} does not exist"
    with_any: [submit, Submitting job, condor, htcondor]
  - "Executable file {path} has zero length"
  - "No 'executable' parameter was provided"
  - "Used queue command without specifying an executable"
  - "failed to transfer executable file"
  - "ERROR: Executable file {path} does not exist"
cause: "`executable` must name one non-empty file, relative to the directory where you run condor_submit. `PATH` is not searched, and arguments belong in `arguments`."
steps:
  - do: Check the file from the directory where you submit.
    run: ls -l {path}
changes:
  - by: user
    do: Give the full path of the program, or of a wrapper script.
    file: submit file
    set: executable = {full_path}
    values: {full_path: the program's absolute path}
    basis: reproduced
    tested_on: HTCondor 23.9
  - by: user
    do: Turn off the copy.
    when: the program exists only on the nodes or in the container
    file: submit file
    set: transfer_executable = False
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_submit.V6/submit.cpp
  - https://github.com/htcondor/htcondor/blob/V10_0_9/src/condor_submit.V6/submit.cpp
examples:
  - "ERROR: Can't access executable file python3: No such file or directory"
