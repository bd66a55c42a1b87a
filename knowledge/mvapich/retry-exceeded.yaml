title: InfiniBand retries ran out while MVAPICH was sending to a peer
match:
  - "VAPI_RETRY_EXC_ERR, vendor code={vendor}, dest rank={ranks}"
  - "Got completion with error 12, vendor code={vendor}, dest rank={ranks}"
  - "Got completion with error IBV_WC_RETRY_EXC_ERR, code=12, dest rank={ranks}"
  - VAPI_RETRY_EXC_ERR
  - Got completion with error 12, vendor code
  - phrase: "Msg from {ranks}: wc.status=12"
    with_any: [wc.wr_id, handle_cqe]
cause: "The adapter resent a packet until its retries ran out and the peer never acknowledged it. Peer ranks: {ranks}. A bad cable or port, a hung node or congestion on the way to them is the cause; any \"killed by signal 9\" and \"collective abort\" lines are only the clean-up."
steps:
  - do: "Find the nodes that ran the peer ranks ({ranks}) in the job's host file, which normally lists rank 0 first. If failures keep pointing at the same one or two nodes, suspect those and send their names to the administrators."
  - by: admin
    do: Check those nodes' links. Rising SymbolErrorCounter, LinkDownedCounter or PortRcvErrors means a bad cable or port; also see whether the node rebooted or ran out of memory.
    run: ibqueryerrors; iblinkinfo
changes:
  - by: admin
    when: a link shows errors
    do: Take the node out of service and reseat or replace its cable. Until then, leave it out of the job.
    basis: suggested
  - by: user
    when: the links are clean (MVAPICH2 only; MVAPICH 1 calls it VIADEV_DEFAULT_TIME_OUT)
    do: Wait longer for each acknowledgement. The default in MVAPICH2 2.3 is 20 and each step doubles it. The retry count is already at its maximum, 7.
    file: job script
    set: export MV2_DEFAULT_TIME_OUT=22
    basis: suggested
sources:
  - https://github.com/kumattau/mvapich2/blob/master/src/mpid/ch3/channels/mrail/src/gen2/ibv_channel_manager.c
  - https://github.com/kumattau/mvapich2/blob/master/src/mpid/ch3/channels/mrail/src/gen2/ibv_param.h
  - https://github.com/grondo/mvapich-cce/blob/master/mpid/ch_gen2/viaparam.c
examples:
  - "[cn04:mpi_rank_3][handle_cqe] ibv_channel_manager.c:499: [] Got completion with error 12, vendor code=0x81, dest rank=40"
  - |
    [7] Abort: [] Got completion with error, code=VAPI_RETRY_EXC_ERR, vendor
    code=81, dest rank=12
    rank 7 in job 2 cn01_40112 caused collective abort of all ranks
    exit status of rank 7: killed by signal 9
