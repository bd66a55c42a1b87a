title: Slurm cannot turn a peer's address back into a name
weight: warning
match:
  - "auth_p_get_host: Lookup failed"
  - "slurm_auth_get_host: Lookup failed"
  - Unable to determine alloc_node
  - "get_name_info: getnameinfo() failed"
  - lacks alloc_node from uid
cause: The controller looks up the address in the sender's MUNGE credential, and it has no reverse entry. This is common for containers and cloud nodes, and matters when partitions use `AllocNodes`.
steps:
  - do: On the controller, look the address up.
    run: getent hosts {address}
changes:
  - by: admin
    do: Add the host to reverse DNS or the controller's /etc/hosts, and make its own name resolve to its cluster address rather than 127.0.1.1.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/slurm-20-11-8-1/src/plugins/auth/munge/auth_munge.c
  - https://github.com/SchedMD/slurm/blob/slurm-22-05-8-1/src/slurmctld/proc_req.c
examples:
  - "slurmctld: error: auth_p_get_host: Lookup failed for 10.0.3.9"
