title: An LNet peer does not answer
weight: broad
match:
  - phrase: "failed to ping {nid}: Input/output error"
    with_any: ["@tcp", "@o2ib", "@o2ib0", "@o2ib1", "@tcp0", "@tcp1", lctl, lnetctl]
  - "lpni {nid} added to recovery queue"
  - "reset our connection while we were sending data; it may have rebooted"
  - "There was an unexpected network error while writing to"
symptoms:
  - lctl ping fails although ordinary ping works
cause: The peer is down or not running LNet, TCP port 988 is blocked, or the two nodes are not on the same LNet network.
steps:
  - by: admin
    do: On both nodes, the part after `@` must agree, unless a router joins them.
    run: lctl list_nids
  - do: If an ordinary ping of that address fails too, the fault is below Lustre.
changes:
  - by: admin
    do: Start LNet on the peer, allow TCP 988 between the nodes, or repair the link.
    basis: suggested
sources:
  - https://github.com/lustre/lustre-release/blob/master/lustre/utils/portals.c
  - https://github.com/lustre/lustre-release/blob/v2_12_0/lnet/lnet/peer.c
examples: "failed to ping 10.0.0.5@tcp: Input/output error"
