title: The client lost its connection to a Lustre target
weight: broad
match:
  - in progress operations using this service will wait for recovery
  - in progress operations using this service will fail
  - Request sent has timed out for slow reply
  - Request sent has timed out for sent delay
  - Request sent has failed due to network error
  - phrase: Connection to {target} (at {nid}) was lost
    with_any: [Lustre, LNet]
  - "operation {operation} to node {nid} failed: rc = -107"
  - "OST{index}: inactive device"
  - "MDT{index}: inactive device"
  - "Some errors happened when getting quota info"
symptoms:
  - ls and df hang on lustre
  - lustre mount is frozen on some nodes
  - jobs freeze when they touch certain files on lustre
  - lfs df hangs at one OST
  - processes accessing lustre scratch are stuck after a server failover
  - lfs df hangs at one OST and some files cannot be read
cause: "A server stopped answering: it is down, failing over or overloaded, or the network dropped. I/O to it blocks until it returns."
steps:
  - do: See which targets fail. The same ones from every node point to the server; all of them from one node, to that node.
    run: lfs check servers
  - by: admin
    do: Test the LNet path.
    run: lctl ping {nid}
changes:
  - by: user
    do: If "Connection restored" follows, jobs carry on. Otherwise send the administrators the target and node.
    basis: suggested
  - by: admin
    do: Bring the target back or repair the link; clients reconnect by themselves.
    basis: suggested
sources:
  - https://github.com/lustre/lustre-release/blob/master/lustre/ptlrpc/import.c
  - https://github.com/lustre/lustre-release/blob/master/lustre/ptlrpc/client.c
  - "https://github.com/lustre/lustre-release/blob/master/lustre/utils/lfs.c"
examples: "Lustre: work-OST0002-osc-ffff88: Connection to work-OST0002 (at 10.0.0.7@o2ib) was lost; in progress operations using this service will wait for recovery to complete"
