title: A process using InfiniBand through UCX has forked
weight: warning
match:
  - ibv_fork_init() was disabled or failed, yet a fork() has been issued
  - fork()-safety requested but init failed
  - Please set environment variable RDMAV_HUGEPAGES_SAFE=1
  - phrase: "ibv_fork_init() failed"
    unless: ["continuing, but fork may be unsafe"]
cause: Without fork protection, older kernels can let a child process corrupt memory that is registered with the adapter.
changes:
  - by: user
    do: Turn protection on from the start. Add `RDMAV_HUGEPAGES_SAFE=1` if the program uses huge pages.
    file: job script
    set: export RDMAV_FORK_SAFE=1
    basis: suggested
sources:
  - https://github.com/openucx/ucx/blob/master/src/uct/ib/base/ib_md.c
  - https://github.com/linux-rdma/rdma-core/blob/master/libibverbs/init.c
examples: "ib_md.c:1234 UCX  WARN  IB: ibv_fork_init() was disabled or failed, yet a fork() has been issued."
counterexamples:
  - "UCX  DEBUG ibv_fork_init() failed: Invalid argument, continuing, but fork may be unsafe."
