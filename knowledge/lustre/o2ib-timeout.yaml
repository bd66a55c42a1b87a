title: LNet's RDMA traffic to a peer timed out
match:
  - Timed out RDMA with {nid}
  - "Timed out tx: active_txs"
  - "Timed out tx: tx_queue"
  - Timed out tx for {nid}
  - phrase: ADDR ERROR
    with_any: [kiblnd]
  - phrase: ROUTE ERROR
    with_any: [kiblnd]
  - phrase: no listener at 987
    with_any: [kiblnd]
cause: The peer crashed or is not running LNet, or the fabric between the two is losing packets.
steps:
  - by: admin
    do: One NID in many logs is the bad node; many NIDs in one log point to this node.
    run: lctl ping {nid}
  - by: admin
    do: Look for rising link errors.
    run: ibstat; ibqueryerrors
changes:
  - by: admin
    do: Restart the peer or replace the faulty cable. On RoCE, check MTU and flow control along the path.
    basis: suggested
sources: https://github.com/lustre/lustre-release/blob/master/lnet/klnds/o2iblnd/o2iblnd_cb.c
examples: "LNetError: 3310:0:(o2iblnd_cb.c:3426:kiblnd_check_conns()) Timed out RDMA with 10.0.0.7@o2ib (6): c: 0, oc: 0, rc: 8"
