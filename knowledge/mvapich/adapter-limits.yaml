title: The adapter's limits are below what MVAPICH2 asks for
match:
  - Attributes failed sanity check
  - "Max MV2_DEFAULT_MAX_SG_LIST is {limit}, set to"
  - "Max MV2_SRQ_SIZE is {limit}, set to"
cause: MVAPICH2 compares its queue sizes and MTU with what the adapter reports. A limit of 0 means that it chose a device that cannot carry MPI traffic; otherwise an `MV2_` variable is set too high.
steps:
  - do: On that node, compare the adapters and their limits with your settings.
    run: ibv_devinfo -v | grep -E 'hca_id|state|max_sge|max_srq|active_mtu'; env | grep ^MV2_
changes:
  - by: user
    when: the limit is 0, or the node has several devices
    file: job script
    set: export MV2_IBA_HCA={device}
    values: {device: "the active adapter, such as mlx5_0"}
    basis: suggested
  - by: user
    do: Unset or lower the variable that the message names.
    basis: suggested
sources:
  - https://github.com/nmorey/mvapich/blob/v2.3.7/src/mpid/ch3/channels/mrail/src/gen2/rdma_iba_priv.c
  - https://github.com/radical-cybertools/radical.pilot/issues/202
examples: "rdma_iba_hca_init(1010): Attributes failed sanity check"
