title: Open MPI's temporary files are on a network file system
weight: warning
match:
  - will create a shared memory backing file in a
  - Creating the shared memory backup file on a network file system
  - has detected that the head of the session directory tree
  - help-opal-shmem-mmap.txt / mmap on nfs
cause: "`TMPDIR` points at NFS, Lustre or GPFS, so messages within a node pass through a file on the servers. That is slow and loads them."
changes:
  - by: user
    do: Keep Open MPI's files on the node. Version 5 uses `PRTE_MCA_prte_tmpdir_base`.
    file: job script
    set: export OMPI_MCA_orte_tmpdir_base=/tmp
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/shmem/mmap/help-opal-shmem-mmap.txt
  - https://github.com/openpmix/prrte/blob/v3.0.11/src/docs/show-help-files/help-prte-runtime.txt
examples: "WARNING: Open MPI will create a shared memory backing file in a\ndirectory that appears to be mounted on a network filesystem."
