title: UCX may not copy directly between ranks on a node
match:
  - process_vm_readv delivered 0 instead of
  - process_vm_writev delivered 0 instead of
  - "process_vm_readv(pid={call...}) returned -1"
  - "process_vm_writev(pid={call...}) returned -1"
cause: With "Operation not permitted", Yama's `ptrace_scope` or a container forbids cross-memory attach. "No such process" means that the peer had died, and "Bad address" a wrong or GPU buffer.
steps:
  - do: A value above 0 restricts it.
    run: cat /proc/sys/kernel/yama/ptrace_scope
changes:
  - by: user
    when: the error is "Operation not permitted"
    do: Leave that transport out; shared memory still works.
    file: job script
    set: export UCX_TLS=^cma
    basis: suggested
sources:
  - https://github.com/openucx/ucx/blob/master/src/uct/sm/scopy/cma/cma_ep.c
  - https://github.com/openucx/ucx/issues/3545
examples: "cma_ep.c:84 process_vm_readv(pid=4410 {0x7f10,65536}-->{0x7e20,65536}) returned -1: Operation not permitted"
