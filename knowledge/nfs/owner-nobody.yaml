title: NFSv4 shows files as owned by nobody
match:
  - does not map into domain
symptoms:
  - nfs files are all owned by nobody
  - nfs mount shows owner 4294967294
  - home files show as nobody:nobody on reinstalled compute nodes
  - ls on the NFSv4 client shows nfsnobody instead of user names
  - file owners are right on the server and nobody on the client
cause: Client and server use different ID-mapping domains, or one of them does not know the user.
steps:
  - by: admin
    do: Compare on both sides.
    run: nfsidmap -d; id {user}
changes:
  - by: admin
    do: Use one domain everywhere, and clear the cache.
    file: /etc/idmapd.conf
    set: Domain = {domain}
    apply: nfsidmap -c
    basis: suggested
sources: https://github.com/gregkh/linux/blob/linux-6.1.y/Documentation/admin-guide/nfs/nfs-idmapper.rst
examples: "nfsidmap[4410]: nss_getpwnam: name 'alice@example.org' does not map into domain 'localdomain'"
