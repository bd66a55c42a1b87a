title: A Lustre target does not finish unmounting
match: "is waiting for obd_unlinked_exports more than"
weight: broad
cause: Client connections are still referenced, usually by a server thread that is stuck on the disk or a lock.
steps:
  - by: admin
    do: Look for the stuck thread, and save its trace.
    run: dmesg -T | grep -iE -A20 'was inactive|blocked for more'
changes:
  - by: admin
    do: If the count does not fall, reboot or fence this server. Never mount the target elsewhere before that.
    risk: Its other targets are away until they are mounted again, and their clients wait.
    undo: Mount the targets again, here or on the failover partner.
    basis: suggested
sources: https://github.com/lustre/lustre-release/blob/master/lustre/obdclass/genops.c
examples: "Lustre: work-MDT0000 is waiting for obd_unlinked_exports more than 64 seconds. The obd refcount = 5. Is it stuck?"
