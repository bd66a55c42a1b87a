title: A Lustre bulk data transfer failed
weight: broad
match:
  - Bulk IO write error with
  - Bulk IO read error with
  - phrase: network error on bulk
    with_any: [Lustre, LNet]
  - phrase: timeout on bulk
    with_any: [Lustre, LNet]
  - phrase: Reconnect on bulk
    with_any: [Lustre, LNet]
cause: Data did not get between client and server in time. The client retries; repeated failures mean a bad link or mismatched MTU.
steps:
  - by: admin
    do: See whether one client recurs and whether LNet drops messages.
    run: lnetctl stats show; dmesg -T | grep 'Bulk IO' | tail
changes:
  - by: admin
    do: Repair that client's link, and use one MTU along the whole path.
    basis: suggested
sources:
  - https://github.com/lustre/lustre-release/blob/master/lustre/target/tgt_handler.c
  - https://github.com/lustre/lustre-release/blob/master/lustre/ldlm/ldlm_lib.c
examples: "Lustre: work-OST0001: Bulk IO write error with 5e1f (at 10.0.0.44@tcp), client will retry: rc = -110"
