title: Root has no rights on the NFS mount
symptoms:
  - root gets permission denied on the nfs share
  - sudo chown fails on the nfs mount
  - sudo cannot write or chown on the NFS mount
  - files that root creates on the share belong to nobody
cause: Exports map root to an anonymous user by default.
steps:
  - by: admin
    do: On the server, look for `root_squash`.
    run: exportfs -v
changes:
  - by: admin
    do: Do the work on the server, or as the files' owner with `sudo -u`.
    basis: suggested
sources: https://github.com/stefanha/nfs-utils/blob/vsock/utils/exportfs/exports.man
