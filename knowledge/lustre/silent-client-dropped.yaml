title: A Lustre server dropped a client that went silent
weight: warning
match:
  - I think it's dead, and I am evicting it
  - haven't heard from client {uuid} (at {nid})
cause: The client stopped pinging. That is expected after a node crashes or is powered off without unmounting.
steps:
  - by: admin
    do: If the node was up all the time, the network between them is at fault.
    run: lctl ping {nid}
changes:
  - by: admin
    do: Unmount Lustre before powering nodes off, also in cloud scale-down scripts.
    basis: suggested
sources: https://github.com/lustre/lustre-release/blob/master/lustre/ptlrpc/pinger.c
examples: "Lustre: work-MDT0000: haven't heard from client 5e1f (at 10.0.0.44@o2ib) in 227 seconds. I think it's dead, and I am evicting it."
