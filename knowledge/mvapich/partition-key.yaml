title: The adapter is not in the InfiniBand partition that MVAPICH2 was given
match: Can't find PKEY INDEX according to given PKEY
cause: The key in `MV2_DEFAULT_PKEY` is not in this port's partition table.
steps:
  - do: On that node, compare the setting with the port's keys.
    run: echo $MV2_DEFAULT_PKEY; cat /sys/class/infiniband/*/ports/*/pkeys/* | sort -u
changes:
  - by: user
    do: Set `MV2_DEFAULT_PKEY` to a key that every node has, or unset it. If one node lacks the key, send its name to the administrators.
    basis: suggested
sources: https://github.com/nmorey/mvapich/blob/v2.3.7/src/mpid/ch3/channels/mrail/src/gen2/rdma_iba_priv.c
examples: "[rdma_iba_priv.c:412] Can't find PKEY INDEX according to given PKEY"
