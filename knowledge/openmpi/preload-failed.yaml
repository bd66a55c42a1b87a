title: mpirun could not copy a file to the nodes
weight: warning
match:
  - Could not preload specified file
  - Could not preload the binary file
  - Could not preload the files specified
  - Could not preload the requested files and directories
  - A file requested for preloading never arrived
  - Two different files requested for preloading would be delivered
cause: With `--preload-binary` or `--preload-files`, a source file is missing, or its name is already taken on the node. A rank that needs the file fails afterwards.
steps:
  - do: Check that each listed file exists where mpirun runs, and that no two share a name.
changes:
  - by: user
    do: Correct the list. On a shared file system, drop the preload options.
    basis: suggested
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/filem/raw/help-orte-filem-raw.txt
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/odls/base/help-orte-odls-base.txt
examples: "WARNING: Could not preload specified file: File does not exist."
