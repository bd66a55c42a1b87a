title: The job's executable cannot be run inside its container
match:
  - "condor_exec.exe: not found"
  - phrase: "condor_exec.exe: no such file or directory"
    with_any: [singularity, apptainer, docker, FATAL]
  - phrase: "executable file not found in $PATH"
    with_any: ["Error from slot1", "Error from slot2", "Error from glidein", Shadow exception]
cause: The container lacks the script's `#!` interpreter or the binary's loader, or it does not start in the job's scratch directory, where the transferred executable lies.
steps:
  - do: Check that the interpreter on the script's first line exists in the image.
    run: apptainer exec {image} ls -l {interpreter}
changes:
  - by: user
    do: Use a small `#!/bin/bash` wrapper script as the executable. For a program inside the image, give its full path with `transfer_executable = False`.
    basis: suggested
  - by: admin
    do: Mount the scratch directory at a fixed place that exists in the images.
    file: condor_config.local
    set: SINGULARITY_TARGET_DIR = /srv
    apply: condor_reconfig
    basis: suggested
sources:
  - https://github.com/CoffeaTeam/lpcjobqueue/pull/10
  - https://github.com/htcondor/htcondor/blob/main/docs/users-manual/troubleshooting.rst
examples:
  - "Error from slot1_2@cn04: FATAL:    executable file not found in $PATH"
