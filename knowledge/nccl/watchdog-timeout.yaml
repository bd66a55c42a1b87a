title: A collective timed out waiting for some rank
weight: ending
match:
  - Watchdog caught collective operation timeout
  - "Exception (either an error or timeout) detected by watchdog"
  - failure detected by watchdog at work sequence id
  - "ProcessGroupNCCL's watchdog got stuck"
  - phrase: milliseconds before timing out
    with_any: [nccl]
cause: At least one rank never joined the operation. It crashed, was busy saving or preparing data, had fewer batches, or lost the network. The ranks that report it are only waiting.
steps:
  - do: Find the rank that reports no timeout or a different `SeqNum`, and read its last output. A very low `SeqNum` points to network or peer-to-peer set-up.
  - do: While it hangs, see where each rank is.
    run: py-spy dump --pid {pid}
changes:
  - by: user
    do: Give all ranks the same number of steps and the same collectives. Allow for slow single-rank work with `init_process_group(timeout=...)`.
    basis: suggested
  - by: user
    when: it fails at the first collective
    do: Check `NCCL_SOCKET_IFNAME`, and try `NCCL_P2P_DISABLE=1` to test peer-to-peer.
    basis: suggested
  - by: admin
    when: "it strikes at random steps and the same node recurs"
    do: "Look on that node for Xid errors in `dmesg` and for a flapping network link, and drain it."
    basis: suggested
sources: [https://github.com/pytorch/pytorch/issues/118369, https://github.com/stas00/ml-engineering/blob/master/debug/pytorch.md]
examples: "[Rank 3] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=912, OpType=ALLREDUCE, Timeout(ms)=600000) ran for 600031 milliseconds before timing out."
