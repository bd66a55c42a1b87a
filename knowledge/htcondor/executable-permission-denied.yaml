title: The job's executable may not be run on the execute node
match:
  - phrase: "(errno=13: 'Permission denied')"
    with_any: [Failed to execute, Create_Process]
cause: The file lacks its execute bit, the job's account (possibly `nobody`) cannot enter a directory above it, or the file system is mounted `noexec`.
steps:
  - do: Check the mode of the file and of each directory above it.
    run: namei -l {executable}
  - by: admin
    do: If transferred executables fail too, look for `noexec` on the execute directory.
    run: findmnt -T "$(condor_config_val EXECUTE)"
changes:
  - by: user
    do: Make it executable and release the job.
    apply:
      - chmod +x {executable}
      - condor_release {job}
    basis: reproduced
    tested_on: HTCondor 23.9
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_starter.V6.1/os_proc.cpp
examples:
  - "Error from slot1@cn04: Failed to execute '/home/alice/run.sh': (errno=13: 'Permission denied')"
