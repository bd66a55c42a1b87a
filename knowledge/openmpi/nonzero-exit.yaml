title: A rank exited with an error, so mpirun ended the job
role: consequence
match:
  - Primary job terminated normally, but
  - Per user-direction, the job has been aborted
  - detected that one or more processes exited with non-zero status
  - noticed that the job aborted, but has no info as to the process
  - "{count} total processes failed to start"
  - total processes killed (some possibly by
cause: This is only mpirun's summary. Exit code 127 means a missing command or library, 126 a file that cannot be executed, 137 a kill, and 139 a segfault; other codes are the program's own.
steps:
  - do: Find the first error above this block. `--tag-output` shows which rank printed each line.
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/orte/tools/orterun/help-orterun.txt
examples: "mpirun detected that one or more processes exited with non-zero status, thus causing\nthe job to be terminated."
