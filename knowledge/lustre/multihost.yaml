title: A failover target's ZFS pool lacks multihost protection
weight: warning
match:
  - is configured for failover but zpool does not have multihost enabled
cause: Nothing stops two servers from importing the pool at once, which would destroy it.
steps:
  - by: admin
    do: Each server needs its own host id.
    run: hostid
changes:
  - by: admin
    do: Turn the protection on, after `zgenhostid` where `/etc/hostid` is missing.
    apply: zpool set multihost=on {pool}
    basis: suggested
sources: https://github.com/lustre/lustre-release/blob/master/lustre/utils/libmount_utils_zfs.c
examples: "mount.lustre: ostpool/ost0 is configured for failover but zpool does not have multihost enabled"
