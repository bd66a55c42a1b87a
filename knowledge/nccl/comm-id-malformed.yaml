title: NCCL_COMM_ID is not an address and port
match:
  - Invalid NCCL_COMM_ID, please use format
  - "No valid <IPv4_or_hostname>:<port> pair found"
cause: The variable is set, but its host or port is missing, often because it was built from an empty variable.
steps:
  - do: Print it inside the job.
    run: echo "$NCCL_COMM_ID"
changes:
  - by: user
    do: Unset it, since PyTorch and MPI programs exchange the address themselves. Otherwise give rank 0's `host:port`.
    basis: upstream
sources: https://github.com/NVIDIA/nccl/blob/master/src/bootstrap.cc
examples: "cn04:4410:4410 [0] bootstrap.cc:38 NCCL WARN Invalid NCCL_COMM_ID, please use format: <ipv4>:<port> or [<ipv6>]:<port> or <hostname>:<port>"
