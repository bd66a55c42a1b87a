title: LNet's TCP port 988 is closed or taken
match:
  - check that Lustre is running on that node
  - the network or that node may be down, or Lustre may be misconfigured
  - Can't start acceptor on port
  - "took too long: that node may be hung or experiencing high load"
cause: Either the peer is down or firewalled, or another service, often an NFS mount, took port 988 before LNet started.
steps:
  - by: admin
    do: On the server, see whether the port listens and who holds it.
    run: ss -tanp | grep :988
changes:
  - by: admin
    do: Start LNet on the peer and allow TCP 988 from cluster nodes.
    basis: suggested
  - by: admin
    do: Start LNet before NFS and other RPC services.
    when: another program holds the port
    basis: suggested
sources: https://github.com/lustre/lustre-release/blob/v2_12_0/lnet/lnet/acceptor.c
examples: "LNetError: 122-1: Can't start acceptor on port 988: port already in use"
