title: MPI-IO needs file locks that this file system does not give
match:
  - File locking failed in ADIOI_Set_lock
  - File locking failed in ADIOI_GEN_SetLock
  - File locking failed in ADIOI_GEN_SetLock64
  - "ADIOI_Set_lock:: Function not implemented"
  - "ADIOI_Set_lock:: No locks available"
  - This requires fcntl(2) to be implemented
symptoms:
  - MPI-IO writes work on local disk and abort on NFS or unlocked Lustre
cause: ROMIO locks byte ranges for data sieving. Lustre is mounted without `flock`, or NFS has no working lock service.
steps:
  - do: In the output directory on a compute node, see the mount options.
    run: findmnt -T .
changes:
  - by: user
    when: the file system is Lustre; on NFS, ROMIO locks every write regardless
    do: Turn data sieving off in a hints file, and point `ROMIO_HINTS` at that file.
    file: ROMIO hints file
    add: |
      romio_ds_write disable
      romio_ds_read disable
    basis: suggested
  - by: admin
    do: Remount Lustre with `-o flock` on all clients; on NFS, run lockd and mount without `nolock`.
    risk: Remounting cuts off the jobs that use the file system, so drain each node first.
    undo: Mount with the earlier options.
    basis: upstream
sources:
  - https://github.com/pmodels/mpich/blob/main/src/mpi/romio/adio/common/lock.c
  - https://github.com/SmileiPIC/Smilei/issues/342
examples: "File locking failed in ADIOI_Set_lock(fd 9,cmd F_SETLKW/7,type F_WRLCK/1,whence 0) with return value FFFFFFFF and errno 25."
