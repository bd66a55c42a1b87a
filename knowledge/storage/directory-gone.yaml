title: The working directory no longer exists
weight: broad
match:
  - error retrieving current directory
  - cannot access parent directories
gives_way_to: [slurm/*, pbs/*]
cause: The directory was deleted, purged or replaced, or its file system was remounted, while the shell or job was in it.
steps:
  - do: Enter it again by name. If that fails, it is gone or not mounted here.
    run: cd "$PWD"
changes:
  - by: user
    do: Work from a directory that exists, and do not remove one that queued jobs start in.
    basis: suggested
sources: https://github.com/bminor/glibc/blob/master/manual/filesys.texi
examples: "shell-init: error retrieving current directory: getcwd: cannot access parent directories: No such file or directory"
