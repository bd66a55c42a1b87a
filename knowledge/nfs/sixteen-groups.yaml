title: NFS ignores groups beyond the sixteenth
symptoms:
  - nfs permission denied although I am in the group
  - nfs access only works after newgrp
  - user in many groups is denied on NFS but not on the server
cause: With `sec=sys` a request carries at most 16 groups, so later ones give no access.
steps:
  - do: More than 16 confirms it.
    run: id -G | wc -w
changes:
  - by: user
    do: Make the needed group your primary one.
    apply: newgrp {group}
    basis: suggested
  - by: admin
    do: Let the server look up groups itself; it must know all users.
    file: /etc/nfs.conf
    where: the [mountd] section
    set: manage-gids=y
    apply: systemctl restart nfs-mountd
    basis: upstream
sources: https://github.com/stefanha/nfs-utils/blob/vsock/utils/mountd/mountd.man
