title: Client and server share no NFS version or option
match:
  - requested NFS version or transport protocol is not supported
  - "mount.nfs: Protocol not supported"
  - "mount.nfs4: Protocol not supported"
  - an incorrect mount option was specified
  - "Unsupported nfs mount option"
  - "Bad nfs mount parameter"
  - "parsing error on 'vers=' option"
  - "parsing error on 'nfsvers=' option"
  - "failed, security flavor not supported"
  - "mount.nfs: NFS version {version} is not supported"
cause: The mount asks for a version, transport or option that one side lacks, such as UDP, RDMA or `sec=krb5` without `rpc.gssd`.
steps:
  - by: admin
    do: On the server, see the versions offered; on the client, `mount -v` shows what is tried.
    run: cat /proc/fs/nfsd/versions
changes:
  - by: admin
    do: Ask for an offered version over TCP in `/etc/fstab`, for example `vers=4.1,proto=tcp`.
    basis: suggested
sources: https://github.com/stefanha/nfs-utils/blob/vsock/utils/mount/error.c
examples: "mount.nfs: requested NFS version or transport protocol is not supported"
