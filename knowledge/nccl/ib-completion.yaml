title: An RDMA transfer under NCCL completed with an error
weight: broad
match:
  - "Got completion from peer {peer} with status={code} opcode"
  - "Got completion from peer {peer} with error {code}, opcode"
  - "Got completion with error {code}, opcode"
  - "Got completion from peer {peer} with status={name}({code}) opcode"
cause: The network adapter reported verbs completion status {code}.
steps:
  - do: Find the job's first such line and note both nodes and adapters. Later ones follow from it.
sources: [https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/networking_troubleshooting.rst, https://github.com/NVIDIA/nccl/blob/v2.18.5-1/src/transport/net_ib.cc]
examples: "NCCL WARN NET/IB : Got completion with error 2, opcode 0, len 0, vendor err 104"
codes:
  12:
    title: NCCL's RDMA retries ran out without an answer from the peer
    cause: The peer never acknowledged a packet. At start-up there is no path between the two adapters (wrong rail, route or RoCE GID). In mid-run the peer died, or a link is flapping or congested.
    steps:
      - do: Test the two adapters named, with `ib_write_bw` running on the peer. If it fails too, the fault is in the fabric.
        run: ib_write_bw -d {adapter} {host}
    changes:
      - by: user
        when: it fails at start-up
        do: Name the compute fabric's adapters in `NCCL_IB_HCA`. If rails are not routed to each other, set `NCCL_CROSS_NIC=0`. Before NCCL 2.21, check `NCCL_IB_GID_INDEX` on RoCE.
        basis: suggested
      - by: user
        when: it fails now and then under load
        do: Wait longer for each acknowledgement, and report the two nodes.
        file: job script
        set: export NCCL_IB_TIMEOUT=22
        basis: suggested
      - by: admin
        do: Check port error counters on the path and, on RoCE, PFC and ECN.
        basis: upstream
    sources: https://github.com/NVIDIA/nccl/issues/1698
    examples: "NCCL WARN NET/IB : Got completion from peer 10.1.0.5<41822> with error 12, opcode 0, len 0, vendor err 129"
  4:
    also: [10, 11]
    title: The adapter was refused access to NCCL's buffer
    cause: With GPU memory this usually means that ACS or the IOMMU blocks GPUDirect RDMA on one of the two nodes.
    changes:
      - by: user
        do: Confirm it, and work round it, by going through host memory.
        file: job script
        set: export NCCL_NET_GDR_LEVEL=LOC
        basis: suggested
      - by: admin
        when: that helps
        do: Check nvidia-peermem, and compare ACS and IOMMU settings with the server vendor's guide for GPUDirect.
        basis: upstream
    sources: https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/gpu_troubleshooting.rst
    examples: "NCCL WARN NET/IB: Got completion from peer 10.1.0.5<41822> with status=4 opcode=0 len=0 vendor err 81 (Send)"
