title: An RDMA device is listed but cannot be opened
match:
  - "ibv_open_device({device}) failed"
  - phrase: Couldn't get context for the device
    unless: ["Port number {port} state is Down", "Port number {port} state is Init", "Port number {port} state is Armed"]
  - phrase: Failed to open device
    with_any: [ibv_devinfo, hca_id]
  - phrase: "Failed to open device {device} on port"
    with_any: ["rdma", "mlx5"]
cause: The device shows in /sys, but its /dev/infiniband/uverbs file is missing or forbidden, as in a container or a job's device cgroup; or the adapter has failed.
steps:
  - do: Each adapter needs a uverbs file that you can read and write.
    run: ls -l /dev/infiniband; ls /sys/class/infiniband_verbs
changes:
  - by: user
    do: Pass the devices into the container (`--device=/dev/infiniband`, or an RDMA resource in Kubernetes), and name only those that you were given.
    basis: suggested
sources:
  - https://github.com/linux-rdma/rdma-core/pull/1060
  - https://github.com/openucx/ucx/blob/master/src/uct/ib/base/ib_md.c
examples: "ib_md.c:1620 UCX  ERROR ibv_open_device(mlx5_1) failed: Operation not permitted"
counterexamples: " Port number 2 state is Down\n Couldn't set the link layer\n Couldn't get context for the device"
