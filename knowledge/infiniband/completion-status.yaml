title: An RDMA transfer completed with an error
role: fallback
match:
  - "Failed status {code}: wr_id"
  - "({code}) for wr_id"
  - "Failed status-{name...} ({code}): wr_id"
  - "status number {code} for wr_id"
cause: The adapter reported completion status {code}.
steps:
  - do: Find the first failed completion in the job and the two nodes involved. Later ones, and any with status 5, only follow from it.
sources:
  - https://github.com/linux-rdma/rdma-core/blob/master/libibverbs/enum_strs.c
  - https://github.com/kumattau/mvapich2/blob/master/src/mpid/ch3/channels/mrail/src/gen2/ibv_channel_manager.c
examples: "Failed status 22: wr_id 0 syndrom 0x0"
codes:
  1:
    title: An RDMA message was larger than its buffer or the port allows
    role: cause
    match:
      - IBV_WC_LOC_LEN_ERR
      - "Local length on {port} (synd"
      - "Local length error on {port} (synd"
      - phrase: local length error
        with_any: [wr_id, completion, CQ, status]
    cause: The receive buffer is shorter than the incoming message, or one message exceeds the adapter's limit of 1 or 2 GB.
    changes:
      - by: user
        do: Split very large messages, and use the same library version and buffer settings on every node.
        basis: suggested
    examples: "Failed status local length error (1) for wr_id 3"
  2:
    title: The adapter rejected a malformed RDMA request
    role: cause
    match:
      - IBV_WC_LOC_QP_OP_ERR
      - local QP operation error
      - "Local QP operation on {port} (synd"
      - "Local QP operation error on {port} (synd"
    cause: The request does not fit its queue pair, which points to a library or firmware bug, or to memory corrupted by the program.
    changes:
      - by: admin
        do: Update the MPI or UCX and the adapter's firmware. If only one node does it, test that adapter.
        basis: suggested
    examples: "ib_mlx5_log.c:177  Local QP operation on mlx5_0:1/IB (synd 0x2 vend 0x68 hw_synd 0/66)"
  4:
    title: The adapter could not access a local buffer
    role: cause
    also: ["8"]
    match:
      - IBV_WC_LOC_PROT_ERR
      - IBV_WC_LOC_ACCESS_ERR
      - "Local protection on {port} (synd"
      - "Local protection error on {port} (synd"
      - local protection error
      - LOCAL PROTOCOL ERROR status number 4
    cause: With GPU buffers, PCIe ACS or the IOMMU is usually blocking GPUDirect. With host buffers, the memory was freed or unregistered while in use.
    changes:
      - by: user
        when: the buffers are on a GPU
        do: Confirm it, and work round it, by turning GPUDirect off with `UCX_IB_GPU_DIRECT_RDMA=n` or `NCCL_NET_GDR_LEVEL=0`.
        basis: reported
      - by: admin
        when: that helps
        do: Check that nvidia-peermem is loaded, and set ACS and the IOMMU as the server vendor specifies for GPUDirect.
        risk: Without ACS, PCIe devices are not isolated from each other, so do this only on bare-metal compute nodes.
        undo: Restore the BIOS setting and reboot.
        basis: reported
      - by: user
        when: the buffers are in host memory
        do: Keep each buffer allocated until its request has completed.
        basis: suggested
    sources: https://github.com/NVIDIA/nccl/issues/928
    examples: "ib_mlx5_log.c:171  Local protection on mlx5_0:1/IB (synd 0x4 vend 0x51 hw_synd 0/2)"
  5:
    title: RDMA requests were flushed after an earlier failure
    role: cause
    weight: broad
    match:
      - IBV_WC_WR_FLUSH_ERR
      - Work Request Flushed Error
      - WR flushed because QP in error state
    cause: The queue pair was already in the error state, so its pending work was discarded. An earlier error, a peer's exit or a link going down put it there.
    changes:
      - by: user
        do: Mend the first error, on either node. If there is none, ask the administrators to check both links with `ibqueryerrors`.
        basis: suggested
    examples: "Failed status Work Request Flushed Error (5) for wr_id 1"
  9:
    title: The peer's adapter refused an RDMA request as invalid
    role: cause
    match:
      - IBV_WC_REM_INV_REQ_ERR
      - remote invalid request error
      - "Invalid request on {port} (synd"
    cause: The peer's buffer is too short, it has not enabled that operation, or the two ends disagree on the MTU.
    changes:
      - by: user
        do: Use the same library version and settings on both nodes, and compare `active_mtu` in `ibv_devinfo`.
        basis: suggested
    examples: "Failed status remote invalid request error (9) for wr_id 2"
  10:
    title: An RDMA request touched memory that the peer has not registered
    role: cause
    match:
      - IBV_WC_REM_ACCESS_ERR
      - "Remote access on {port} (synd"
      - "Remote access error on {port} (synd"
      - phrase: remote access error
        with_any: [wr_id, completion, CQ, synd]
    cause: The peer freed the buffer or window too early or has died, or the offset is out of range.
    changes:
      - by: user
        do: Look for a crash on the peer. Otherwise check window bounds, and complete every transfer before freeing its buffer.
        basis: suggested
    examples: "ib_mlx5_log.c:171  Remote access on mlx5_0:1/IB (synd 0x13 vend 0x88 hw_synd 0/0)"
  11:
    title: The peer's adapter could not carry out an RDMA request
    role: cause
    match:
      - IBV_WC_REM_OP_ERR
      - "Remote OP on {port} (synd"
      - "Remote QP on {port} (synd"
      - phrase: remote operation error
        with_any: [wr_id, completion, CQ, synd]
    cause: The fault is at the other end, often a local protection error there on GPU memory.
    changes:
      - by: user
        do: Read the peer's output and `dmesg`. With GPU buffers, try `UCX_IB_GPU_DIRECT_RDMA=n`; if that helps, have the administrators check PCIe ACS and the IOMMU.
        basis: suggested
    sources: https://github.com/linux-rdma/perftest/issues/200
    examples: "Failed status 11: wr_id 0 syndrom 0x89"
  12:
    title: InfiniBand or RoCE retries ran out without an answer from the peer
    role: cause
    match:
      - IBV_WC_RETRY_EXC_ERR
      - RETRY EXCEEDED ERROR status number 12
      - Transport retry count exceeded
      - transport retry counter exceeded
    gives_way_to: [mvapich/retry-exceeded, nccl/ib-completion]
    cause: The peer never acknowledged a packet. Its process or node died, a link on the way is bad or congested, or, if the very first message fails, there is no path (wrong port, partition key or RoCE GID).
    steps:
      - do: Run `ib_write_bw` on one node and this on the other. If it fails too, the fault is in the fabric.
        run: ib_write_bw {peer}
      - by: admin
        do: Look for rising symbol errors and link drops on the way.
        run: ibqueryerrors; iblinkinfo
    changes:
      - by: admin
        when: a link shows errors
        do: Reseat or replace its cable. On RoCE, check that MTU and flow control (PFC, ECN) agree from end to end.
        basis: suggested
      - by: user
        when: the links are clean and the job uses UCX
        do: Keep to one working port with `UCX_NET_DEVICES`, and wait longer.
        file: job script
        set: export UCX_RC_TIMEOUT=10s
        basis: suggested
    examples: "ib_mlx5_log.c:171  Transport retry count exceeded on mlx5_0:1/RoCE (synd 0x15 vend 0x81 hw_synd 0/0)"
  13:
    title: The peer had no receive buffer ready for too long
    role: cause
    match:
      - IBV_WC_RNR_RETRY_EXC_ERR
      - RNR retry counter exceeded
      - Receive-no-ready retry count exceeded
    cause: The link works, but the receiver posts buffers more slowly than messages arrive, because it is swapping, stalled or flooded.
    changes:
      - by: user
        do: Check the peer for lack of memory, and throttle the senders. In verbs code, post receives first and set `rnr_retry` to 7, which means without limit.
        basis: suggested
    examples: "Failed status RNR retry counter exceeded (13) for wr_id 2"
  19:
    title: The adapter failed while an RDMA request was pending
    role: cause
    also: ["21"]
    match:
      - IBV_WC_FATAL_ERR
      - IBV_WC_GENERAL_ERR
    cause: The adapter or its firmware hit an error of its own.
    changes:
      - by: admin
        do: Drain the node, read `dmesg` for adapter errors, then power-cycle it and update the firmware.
        basis: suggested
    examples: "completion failed: IBV_WC_FATAL_ERR"
