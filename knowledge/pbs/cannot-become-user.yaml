title: pbs_mom cannot switch to the job's user
match:
  - "PBS: setgroups for UID"
  - "PBS: setgid to {gid} for UID"
  - "PBS: setuid to {uid} failed"
cause: pbs_mom does not run as real root, as in an unprivileged container, or the user has more groups than the node accepts.
steps:
  - by: admin
    do: On the node, see the daemon's owner and count the user's groups.
    run: ps -o user,pid -C pbs_mom; id -G {user} | wc -w
changes:
  - by: admin
    do: Run pbs_mom as root with the right to change user and group ids, or reduce the user's groups.
    basis: suggested
sources: https://github.com/adaptivecomputing/torque/blob/master/src/resmom/start_exec.c
examples: "PBS: setgroups for UID = 1204 failed: Operation not permitted"
