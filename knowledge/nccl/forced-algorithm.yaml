title: NCCL_ALGO or NCCL_PROTO leaves NCCL nothing to use
match:
  - no algorithm/protocol available
  - phrase: Unrecognized element token
    with_any: [NCCL, when parsing]
  - phrase: Unrecognized prefix token
    with_any: [NCCL, when parsing]
  - All entries except the first must have a prefix
cause: The variable is misspelt, or it forces an algorithm that this collective or hardware lacks. `Tree` alone, for example, cannot do an all-gather.
steps:
  - do: Look for a setting in the job and the configuration files. If there is none, try a newer NCCL.
    run: env | grep -E '^NCCL_(ALGO|PROTO)'; cat ~/.nccl.conf /etc/nccl.conf
changes:
  - by: user
    do: Unset `NCCL_ALGO` and `NCCL_PROTO`, and let NCCL choose.
    basis: suggested
sources:
  - https://github.com/NVIDIA/nccl/blob/master/src/enqueue.cc
  - https://github.com/NVIDIA/nccl/blob/master/src/graph/tuning.cc
examples: "NCCL WARN No algorithm/protocol available for function AllGather with datatype ncclInt8. NCCL_ALGO was set to Tree."
