title: The user name given to a Slurm command is unknown on this host
match:
  - "squeue: error: Invalid user:"
  - "sacct: error: Invalid user id:"
cause: The value after `-u` must be a login name that this host can look up. It is mistyped, an unexpanded `$USER`, or the host or container cannot see the user directory.
steps:
  - do: No output means that the name does not resolve here.
    run: getent passwd {user}
changes:
  - by: user
    do: Use your login name, or `squeue --me`.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/squeue/opts.c
examples: "squeue: error: Invalid user: alcie"
