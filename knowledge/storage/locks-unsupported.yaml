title: File locks do not work on this mount
weight: broad
match:
  - No locks available
  - phrase: Function not implemented
    with_any: [flock, lockf, filelock, acquire lock, F_SETLK]
  - phrase: Unknown error 524
    with_any: [flock, lockf, filelock, acquire lock, F_SETLK]
  - phrase: Operation not supported
    with_any: [flock, lockf, filelock, acquire lock, F_SETLK]
  - "Nextflow needs to run in a file system that supports file locks"
  - "File locking is not supported on this system"
gives_way_to: [mpich/*, python/*, slurm/*]
symptoms:
  - program hangs waiting for a file lock on the shared filesystem
  - flock works on local disk but not on NFS or Lustre
cause: Lustre is mounted without `flock`, NFSv3's lock service is unreachable, or the mount (Cray DVS) has no locks.
steps:
  - do: Test in the directory and read the mount options.
    run: flock -n locktest true; findmnt -T .
changes:
  - by: user
    do: Put the locked file or cache on node-local disk or another file system. Give each Nextflow run its own launch directory.
    basis: suggested
  - by: admin
    do: Mount Lustre with `-o flock` on all clients. For NFSv3, run `rpc.statd` and let lockd through the firewall.
    basis: reported
sources:
  - https://github.com/BOINC/boinc/issues/1563
  - https://github.com/llnl/scr/issues/510
  - https://github.com/Azure/azurehpc/pull/193
  - "https://github.com/nextflow-io/nextflow/blob/master/modules/nextflow/src/main/groovy/nextflow/util/HistoryFile.groovy"
  - https://github.com/gromacs/gromacs/blob/main/src/gromacs/mdrunutility/handlerestart.cpp
examples:
  - |-
    fcntl.flock(fd, fcntl.LOCK_EX)
    OSError: [Errno 38] Function not implemented
  - "File locking is not supported on this system. Use mdrun -noappend to restart."
