title: The execd cannot tag the job with a group id
match:
  - "can't set additional group id"
  - "can not find an unused add_grp_id"
  - "can not parse gid_range"
  - phrase: "adding supplementary group"
    with_any: [failed on host, exit_status, qacct, shepherd]
cause: Each job gets one extra group from `gid_range`. That fails when the range is smaller than the node's job count, the execd is not root, or the user already has the most groups allowed.
steps:
  - by: admin
    do: Check the range and the daemon's real user.
    run: qconf -sconf | grep gid_range; ps -C sge_execd -o ruser,cmd
changes:
  - by: admin
    do: With `qconf -mconf`, set `gid_range` to unused ids, more than a node has slots (20000-20500). Start the execd as root, and clear the queue's error with `qmod -cq`.
    basis: upstream
sources: https://github.com/gridengine/gridengine/blob/master/www/howto/commonproblems.html
examples: 'error: 1: can''t set additional group id (uid=0, euid=0): Invalid argument'
