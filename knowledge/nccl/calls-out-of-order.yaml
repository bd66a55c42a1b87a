title: The program's NCCL calls break a rule of the API
match:
  - Trying to send to self without a matching recv
  - Trying to recv to self without a matching send
  - Blocking and nonblocking communicators are not allowed in the same group
  - "ncclGroupEnd: not in a group call"
  - mixing different streams within a group call is not supported
  - must either be all uncaptured or all captured by the same graph
  - Attempt to use communicator before the previous operation returned ncclSuccess
  - argument not initialized via NCCL_CONFIG_INITIALIZER
cause: The warning states the rule. The fault is in the code that calls NCCL, not in the cluster.
steps:
  - do: Log the calls and read those just before the warning.
    run: export NCCL_DEBUG=INFO NCCL_DEBUG_SUBSYS=COLL
changes:
  - by: user
    when: the warning is about a group or a send to self
    do: Pair each `ncclGroupStart` with one `ncclGroupEnd`, put both halves of a send to self in one group, and keep one kind of communicator and stream in it.
    basis: suggested
  - by: user
    when: it is about the communicator or its configuration
    do: Initialise the configuration with the macro that the warning names, and poll `ncclCommGetAsyncError` until a nonblocking call has succeeded.
    basis: suggested
sources:
  - https://github.com/NVIDIA/nccl/blob/master/src/enqueue.cc
  - https://github.com/NVIDIA/nccl/blob/master/src/group.cc
  - https://github.com/NVIDIA/nccl/blob/master/src/init.cc
examples: "NCCL WARN Trying to send to self without a matching recv"
