title: No RDMA device is visible
match:
  - No IB devices found
  - Failed to get IB devices list
  - phrase: Did not detect devices
    with_any: [ib_write_bw, ib_send_bw, ib_read_bw, RoCE, Infiniband]
  - Unable to find the Infiniband/RoCE device
  - can't list IB device names
  - "sys files not found (/sys/class/infiniband"
  - IB device can't be found
  - "stat of IB device '{device}' failed"
  - "No RDMA devices found, check your device installation"
  - phrase: "ibv_get_device_list failed"
    with_any: ["rdma", "verbs", "UCX"]
  - phrase: "rdma_create_event_channel failed"
    unless: ["UCX DIAG rdma_create_event_channel", "UCX DEBUG rdma_create_event_channel"]
  - "If device exists, check if driver is up"
gives_way_to: [infiniband/provider-missing, infiniband/abi-mismatch]
symptoms:
  - ibstat and ibv_devinfo show nothing although lspci lists the Mellanox card
  - no InfiniBand device is visible inside the container or VM
  - there is no ib0 interface on the node
  - /dev/infiniband is missing on the compute nodes
cause: The node has no adapter, its driver is not loaded (often after a kernel update), the provider library is missing, or a container was not given the device.
steps:
  - do: Go down the layers. The first that prints nothing is the one to mend.
    run: lspci | grep -iE 'mellanox|infiniband|omni'; ls /sys/class/infiniband /dev/infiniband; ibv_devices
changes:
  - by: admin
    when: the card is there but /sys or /dev is empty
    do: Load the drivers (mlx4_ib for ConnectX-3), and read `dmesg` if that fails. MLNX_OFED must be rebuilt for each kernel.
    apply: modprobe -a mlx5_ib ib_uverbs rdma_ucm
    basis: suggested
  - by: admin
    when: only ibv_devices is empty
    do: Install rdma-core with its providers (ibverbs-providers on Debian), inside the container too, and pass /dev/infiniband in.
    basis: suggested
  - by: user
    when: ibstat stops at one device and others exist
    do: That one is often an Ethernet virtual function, as on cloud machines. Name the InfiniBand device, as in `ibstat mlx5_0`, or use `ibv_devinfo`.
    basis: suggested
sources:
  - https://github.com/linux-rdma/rdma-core/blob/master/libibverbs/examples/devinfo.c
  - https://github.com/clustervision/trinity/issues/219
  - https://github.com/WukLab/LITE/issues/5
examples: "Failed to get IB devices list: Function not implemented"
counterexamples:
  - "UCX  DIAG  rdma_create_event_channel failed: No such device"
