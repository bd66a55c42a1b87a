title: The node has no LNet path to the server's network
match:
  - phrase: cannot find peer
    with_any: [LustreError, LNetError]
  - phrase: no route to {nid} from
    with_any: [LustreError, LNetError]
cause: The server's NID is on a network, such as `o2ib` or `tcp1`, that this node neither has nor has a router to. Without settings LNet uses only `tcp` on the first interface.
steps:
  - by: admin
    do: Compare the networks with the part after `@` in the server's NID.
    run: lnetctl net show; lnetctl route show
changes:
  - by: admin
    do: Add the network, or a route, and keep it in `/etc/lnet.conf`.
    apply: lnetctl net add --net {net} --if {interface}
    basis: suggested
sources:
  - https://github.com/lustre/lustre-release/blob/master/lustre/ptlrpc/client.c
  - https://github.com/lustre/lustre-release/blob/master/lnet/lnet/lib-move.c
examples: "LustreError: 2211:0:(client.c:110:ptlrpc_uuid_to_connection()) cannot find peer 10.0.0.5@o2ib!"
