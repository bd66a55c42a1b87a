title: The port is not a member of the partition that UCX needs
match:
  - there is no valid pkey to use on
  - unable to find specified pkey
  - Can't get a valid pkey value from pkey table
  - please use PSM3_PKEY to specify a valid pkey
  - "is invalid, should be in the range 0..0x7fff"
  - "please use PSM2_PKEY to specify a valid pkey"
  - "the configured pkey doesn't have full membership"
cause: The subnet manager gave this port no full-membership partition key, or the job names one that it lacks.
steps:
  - do: List the keys. Those of 0x8000 and above are full members.
    run: grep -v 0x0000 /sys/class/infiniband/*/ports/1/pkeys/*
changes:
  - by: user
    do: Unset `UCX_IB_PKEY` (or `PSM3_PKEY`), or set it to a key that all nodes have.
    basis: suggested
  - by: admin
    do: Add the port as `full` in OpenSM's partitions.conf.
    basis: suggested
sources: https://github.com/openucx/ucx/blob/master/src/uct/ib/base/ib_iface.c
examples: "ib_iface.c:700 UCX  ERROR unable to find specified pkey 0x8012 on mlx5_0:1/IB"
