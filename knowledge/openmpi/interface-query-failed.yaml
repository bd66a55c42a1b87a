title: Open MPI could not list the node's network interfaces
weight: warning
match:
  - "opal_ifinit: ioctl({request}) failed with errno"
  - "opal_ifinit: socket() failed with errno"
  - "opal_ifinit: unable to find network interfaces"
  - Open MPI failed to parse at least one of the lines in
cause: A sandbox or emulator refused the query, or the interface has no address. Jobs on one node usually run anyway.
changes:
  - by: user
    do: On one node, add `--mca btl self,vader`. Otherwise run outside the sandbox, and name a working interface in `btl_tcp_if_include`.
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/opal/mca/if/posix_ipv4/if_posix.c
examples: "[cn04:12] opal_ifinit: ioctl(SIOCGIFHWADDR) failed with errno=13"
