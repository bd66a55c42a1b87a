title: RoCE slows down or stalls under load
symptoms:
  - RoCE bandwidth is fine for one pair and collapses with many senders
  - alltoall or allreduce throughput over RoCEv2 falls apart on more nodes
  - RDMA over Ethernet stalls under load, point to point reaches line rate
  - RoCE counters show discards, pause frames and out of sequence packets
  - MPI or NCCL over RoCE is erratic and slower than TCP
cause: RoCE recovers badly from lost packets. When several nodes send to one, switch buffers overflow unless flow control (PFC) and congestion marking (ECN) cover the priority that the traffic really uses.
steps:
  - do: Compare before and after a run. Rising discards mean loss; no traffic on the lossless priority means that it is marked wrongly.
    run: ethtool -S {interface} | grep -E 'discard|pause|prio'
  - by: admin
    do: On NVIDIA adapters, see the trust mode and which priority has PFC. The switches must agree.
    run: mlnx_qos -i {interface}
changes:
  - by: admin
    do: Set PFC and ECN for the same priority, and one MTU, on every adapter and switch port, following the vendor's RoCE profile.
    basis: suggested
  - by: user
    do: Send in the site's lossless traffic class, with `NCCL_IB_TC` or `UCX_IB_TRAFFIC_CLASS`. Ask the administrators for the value.
    basis: suggested
sources: https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/networking_troubleshooting.rst
