title: NCCL finds no usable network interface
match:
  - "Bootstrap : no socket interface found"
  - "NET/Socket : no interface found"
  - No usable listening interface found
  - "NET/IB : No IP interface found"
  - is neither AF_INET(2) nor AF_INET6(10)
  - phrase: "Call to bind failed : Cannot assign requested address"
    with_any: ["NCCL"]
  - "verify NCCL_OOB_NET_IFNAME"
  - "No interface found in the same subnet as remote address"
cause: "`NCCL_SOCKET_IFNAME` usually names an interface that this node lacks, or one with no address. Scripts copied from other clusters often set it."
steps:
  - do: Compare the variable with each node's interface names.
    run: echo $NCCL_SOCKET_IFNAME; srun --ntasks-per-node=1 ip -br addr
changes:
  - by: user
    do: Unset it, or name an interface that is up on every node.
    file: job script
    set: export NCCL_SOCKET_IFNAME={interface}
    values: {interface: a name or prefix such as ib0 or hsn}
    basis: reported
sources: [https://github.com/NVIDIA/nccl/issues/1837, https://github.com/NVIDIA/nccl/blob/master/src/bootstrap.cc]
examples: "cn04:411:411 [0] bootstrap.cc:45 NCCL WARN Bootstrap : no socket interface found"
