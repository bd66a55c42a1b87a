title: An entry of the RoCE address table cannot be read from here
match:
  - read failed in ncclIbRoceGetVersionNum
  - open failed in ncclIbRoceGetVersionNum
cause: NCCL, or a library that borrows its code, reads the port's GID table to pick an address. In a container with its own network (macvlan, SR-IOV), entries of other namespaces give "Invalid argument". Current NCCL skips those; older releases stop.
steps:
  - do: Where the job runs, list the readable entries. Note the index of the RoCE v2 one that holds this container's address.
    run: grep -s . /sys/class/infiniband/*/ports/1/gid_attrs/types/*; show_gids
changes:
  - by: user
    when: the reason is "Invalid argument"
    do: Upgrade NCCL, or the framework that bundles it.
    basis: upstream
  - by: user
    do: Name the entry so that none is searched for. The index can differ between containers, so look it up in each; or run on the host network.
    file: job script
    set: export NCCL_IB_GID_INDEX={index}
    values: {index: the number of the RoCE v2 entry}
    basis: suggested
sources:
  - https://github.com/NVIDIA/nccl/blob/master/src/transport/net_ib/connect.cc
  - https://github.com/NVIDIA/nccl/issues/1573
examples: "cn04:4410:4488 [0] NCCL WARN NET/IB: read failed in ncclIbRoceGetVersionNum: Invalid argument"
