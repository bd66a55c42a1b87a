title: Ranks disagree about a message's size
match:
  - "Message truncated : received {a} bytes instead of"
  - "message truncated : receiving {a} bytes instead of"
  - "NET/IB : collective mismatch error"
  - Detected mismatch between collectives on ranks
  - "collective mismatch error, local size"
  - "NET/OFI Remote recv buffer ({a}) smaller than send buffer"
cause: The ranks called different collectives, passed different sizes, or run with different NCCL versions or settings.
steps:
  - do: In PyTorch, rerun like this to have the first mismatch named.
    run: TORCH_DISTRIBUTED_DEBUG=DETAIL {program}
changes:
  - by: user
    do: Make every rank call the same collectives in the same order with equal shapes, and with the same `NCCL_` variables.
    basis: suggested
sources: [https://github.com/NVIDIA/nccl/blob/master/src/bootstrap.cc, https://github.com/NVIDIA/nccl/blob/master/src/transport/net_socket.cc]
examples: "NCCL WARN Message truncated : received 1024 bytes instead of 256"
