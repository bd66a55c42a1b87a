title: A libfabric transfer under NCCL failed
weight: broad
match:
  - "NET/OFI Request {request...} completed with error"
  - NET/OFI Unable to register memory
  - "Couldn't register memory region with regattr"
  - "NET/OFI Remote write completed with error"
  - "rx buffer recv completed with error"
  - "Bounce buffer recv completed with error"
  - "NET/OFI Unable to retrieve completion queue entries"
  - "NET/OFI Could not register memory on"
  - "NET/OFI Unable to post receive buffer"
  - "NET/OFI Error posting rx buffer"
  - "NET/OFI Error posting bounce buffer"
  - "NET/OFI Could not send request for device"
  - "NET/OFI Unable to send connect message"
  - "NET/OFI Unable to enable MR"
  - "NET/OFI Unable to bind MR to EP"
  - "Could not register dummy buffer for flush"
cause: The EFA or Slingshot provider gave up on a transfer. The peer died, traffic is blocked, or locked memory or adapter resources ran out.
steps:
  - do: Look for an earlier error on another rank, then check the limit inside the job.
    run: ulimit -l
changes:
  - by: user
    do: Use the site's recommended `FI_` settings. Rerun with `FI_LOG_LEVEL=warn` for the provider's reason.
    basis: suggested
  - by: admin
    when: it fails from the first message on EFA
    do: Check that the security group allows all traffic to and from itself.
    basis: suggested
sources:
  - https://github.com/aws/aws-ofi-nccl/blob/master/doc/efa-env-var.md
  - https://github.com/aws/aws-ofi-nccl/blob/master/src/nccl_ofi_rdma.cpp
examples: "NCCL WARN NET/OFI Request 0x7f2a10 completed with error. RC: 5. Error: 0. Completed length: 0"
