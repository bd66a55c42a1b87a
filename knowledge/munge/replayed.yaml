title: A MUNGE credential was presented twice
match:
  - "Munge decode failed: Replayed credential"
  - Replayed credential
cause: munged accepts each credential once. A second use usually means that a message was resent after a timeout, or that two node names lead to the same host.
steps:
  - do: Look for two nodes that share one address.
    run: sinfo -N -h -o '%o %N' | sort -u
changes:
  - by: admin
    do: Give each node its own `NodeAddr`. If the addresses are distinct, look for the timeouts that cause resends. A single line during a busy spell needs no action.
    basis: suggested
sources:
  - https://github.com/dun/munge/blob/master/src/libmunge/strerror.c
  - https://github.com/SchedMD/slurm/blob/master/src/plugins/auth/munge/auth_munge.c
examples:
  - "slurmd: error: Munge decode failed: Replayed credential"
